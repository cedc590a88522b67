type Item = { id: string; askedAt: string }

const isOlder = (a: Item, b: Item) => (a.askedAt === b.askedAt ? a.id < b.id : a.askedAt < b.askedAt)

/**
 * What to show of the `latest` list, newest first, so that nothing on screen moves. What is `held` stays, whether or not
 * it is still listed, and only older items join it, at the end. The rest are `arrivals`, which wait to be asked for.
 */
export function stableList<T extends Item>(held: readonly T[], latest: readonly T[]) {
  const last = held.at(-1)
  const known = new Set(held.map(({ id }) => id))
  const unknown = latest.filter(({ id }) => !known.has(id))
  const older = unknown.filter((item) => !last || isOlder(item, last))
  return { shown: older.length > 0 ? [...held, ...older] : held, arrivals: unknown.length - older.length }
}
