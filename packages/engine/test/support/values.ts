import { parseJson, stringifyJson } from '@skein/flow'
import {
  digestsIn,
  isRef,
  JournalCodec,
  mapEventValues,
  Trace,
  unpack,
  ValueCache,
  ValueReader,
} from '../../src/index.ts'

/** The large values of all worlds, as one organization's would be. */
export const storedTexts = new Map()

export function storeValues(values) {
  for (const { digest, packed, parts } of values) {
    storedTexts.set(digest, stringifyJson(packed))
    storeValues(parts)
  }
}

/** With no cache to speak of. Its answers come after different numbers of ticks, so that reads overtake each other. */
export function slowReader(reads = []) {
  return new ValueReader(async (digests) => {
    reads.push(...digests)
    for (let i = digests[0].charCodeAt(0) % 3; i > 0; i--) await new Promise(setImmediate)
    return new Map(digests.map((digest) => [digest, storedTexts.get(digest)]))
  }, new ValueCache(1))
}

export function storeCommit({ refs }) {
  storeValues(refs.flatMap(({ unstored }) => unstored))
  const missing = refs.flatMap(({ packed }) => digestsIn(packed)).find((digest) => !storedTexts.has(digest))
  if (missing) throw new Error(`A commit names ${missing}, and does not bring it`)
}

export function decodeJournal(rows) {
  const codec = new JournalCodec()
  return rows.flatMap((row) => codec.decode(row))
}

const storedValue = (digest) => unpack(parseJson(storedTexts.get(digest)), storedValue)

/** The fold of these rows, with values in place of references. */
export const traceWithValues = (rows) =>
  new Trace(
    decodeJournal(rows).map((event) =>
      mapEventValues(event, (value) => (isRef(value) ? unpack(value.packed, storedValue) : value)),
    ),
  )
