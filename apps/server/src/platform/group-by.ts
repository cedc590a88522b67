/** `Map.groupBy`, which Node 20 lacks. With `groups`, it adds to those. */
export function groupBy<T, Key>(items: Iterable<T>, keyOf: (item: T) => Key, groups = new Map<Key, T[]>()) {
  for (const item of items) {
    const key = keyOf(item)
    const group = groups.get(key)
    if (group) group.push(item)
    else groups.set(key, [item])
  }
  return groups
}
