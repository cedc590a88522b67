/** With up to four columns in a key, two ticks' worth stay below the 999 parameters that Prisma allows on SQLite. */
const LOOKUPS_A_TICK = 100

let begun = 0

/** Prisma merges the `findUnique` calls of one tick into one query, and fails them all if that has too many parameters. */
export async function inSmallBatches<T>(lookUp: () => T): Promise<T> {
  while (begun >= LOOKUPS_A_TICK) await new Promise(process.nextTick)
  if (begun++ === 0) {
    process.nextTick(() => {
      begun = 0
    })
  }
  return lookUp()
}
