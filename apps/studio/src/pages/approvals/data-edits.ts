import { isEqual, isFileValue, isObject, type Json, own, type Path } from '@skein/flow'

/** A side that is `undefined` had nothing at this path. */
export type DataEdit = { path: Path; asked: Json | undefined; approved: Json | undefined }

/** The smallest parts in which two values differ. A list that changed its length is one part, and so is a file. */
export function editsBetween(asked: Json | undefined, approved: Json | undefined, path: Path = []): DataEdit[] {
  if (isEqual(asked, approved)) return []
  if (Array.isArray(asked) && Array.isArray(approved) && asked.length === approved.length) {
    return asked.flatMap((member, index) => editsBetween(member, approved[index], [...path, index]))
  }
  if (!isObject(asked) || !isObject(approved) || isFileValue(asked)) return [{ path, asked, approved }]
  const keys = new Set([...Object.keys(asked), ...Object.keys(approved)])
  return [...keys].flatMap((key) => editsBetween(own(asked, key), own(approved, key), [...path, key]))
}
