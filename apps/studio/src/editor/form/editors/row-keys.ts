import { isEqual } from '@skein/flow'

export type KeyedRow<T> = { item: T; index: number; key: number }

let lastKey = 0

/**
 * Gives each item the key of the row that it was before the list changed, by whatever means. Rows are told by what they
 * hold, then by name. If as many others came as went, those were edited in place.
 */
export function followRows<T>(
  before: readonly KeyedRow<T>[],
  items: readonly T[],
  nameOf?: (item: T) => string,
): KeyedRow<T>[] {
  const free = new Set(before)
  const keys = new Map<number, number>()
  function pair(isSame: (row: KeyedRow<T>, item: T, index: number) => boolean) {
    for (const [index, item] of items.entries()) {
      const row = keys.has(index) ? undefined : [...free].find((each) => isSame(each, item, index))
      if (row && free.delete(row)) keys.set(index, row.key)
    }
  }
  pair((row, item, index) => row.index === index && isEqual(row.item, item))
  pair((row, item) => isEqual(row.item, item))
  if (nameOf) pair((row, item) => nameOf(row.item) === nameOf(item))
  if (before.length === items.length) pair(() => true)
  return items.map((item, index) => ({ item, index, key: keys.get(index) ?? ++lastKey }))
}
