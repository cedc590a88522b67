import { getHeapStatistics } from 'node:v8'
import { bytesOfDigest, type MaybeRef, parsedRef, ValueCache, ValueReader } from '@skein/engine'
import { type Json, parseJson } from '@skein/flow'
import type { OrgDb } from '../base/handles.ts'

const DIGESTS_AT_ONCE = 250
const BYTES_AT_ONCE = 4_000_000

// A digest means the same value for ever, so the process has one cache and never clears it.
const cache = new ValueCache(Math.min(64 * 1024 * 1024, Math.floor(getHeapStatistics().heap_size_limit / 16)))

/** Not for use inside a transaction: it may wait for a read that another handle began. */
export const valuesOf = (db: OrgDb) => new ValueReader((digests) => readTexts(db, digests), cache, db.orgId)

/** A column that holds a value as JSON text, or a reference to a large one. */
export const parseColumn = <T = Json>(text: string): MaybeRef<T> => parsedRef(parseJson<T>(text))

async function readTexts(db: OrgDb, digests: string[]): Promise<Map<string, string>> {
  const texts = new Map<string, string>()
  for (const page of pagesOfDigests(digests)) {
    if (texts.size > 0) await new Promise(setImmediate)
    const rows = await db.largeValue.findMany({ where: { digest: { in: page } }, select: { digest: true, text: true } })
    for (const { digest, text } of rows) texts.set(digest, text)
  }
  return texts
}

/** As many as one statement can handle without holding up other work. */
export function* pagesOfDigests(digests: Iterable<string>): Generator<string[]> {
  let [page, bytes] = [[] as string[], 0]
  for (const digest of digests) {
    bytes += bytesOfDigest(digest)
    if (page.push(digest) < DIGESTS_AT_ONCE && bytes < BYTES_AT_ONCE) continue
    yield page
    ;[page, bytes] = [[], 0]
  }
  if (page.length > 0) yield page
}
