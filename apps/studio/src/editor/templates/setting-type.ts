import {
  ANY,
  type Checked,
  isObject,
  type Json,
  mapValues,
  objectOf,
  parseText,
  type Site,
  type Type,
  typeOfReferencePath,
  typeOfValue,
  unionOf,
} from '@skein/flow'

/** The type that a setting has once it is filled in, as far as it can be told while it is being typed. */
export function typeOfSetting(checked: Checked, site: Site, setting: Json): Type {
  if (isObject(setting)) return objectOf(mapValues(setting, (part) => typeOfSetting(checked, site, part)))
  const paths = typeof setting === 'string' ? parseText(setting).lone?.paths : undefined
  if (paths) return unionOf(paths.map((path) => typeOfReferencePath(checked, site, path) ?? ANY))
  return { type: typeOfValue(setting).type }
}
