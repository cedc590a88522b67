import { type Json, mapValues, parseJson, stringifyJson } from '@skein/flow'
import { LRUCache } from 'lru-cache'
import { messagesOfTurns } from '../conversation/turn-messages.ts'
import type { HistoryTurn } from '../ports.ts'
import { refIfLarge } from './pack.ts'
import { bytesOfDigest, digestsIn, isRef, type MaybeRef, type Packed, type ValueRef } from './ref.ts'

/** Gives the stored text of each of these large values. */
export type FetchTexts = (digests: string[]) => Promise<Map<string, string>>

const KEPT_MS = 30_000

/** The large values that were used lately, and those that are being read. Readers share them, and never change one. */
export class ValueCache {
  readonly recent: LRUCache<string, NonNullable<Json>>
  readonly loading = new Map<string, Promise<Json>>()

  constructor(bytes: number) {
    this.recent = new LRUCache({ maxSize: bytes, ttl: KEPT_MS, ttlAutopurge: true })
  }
}

/** Turns references into values. `scope` keeps apart the readers of one cache that may not see each other's values. */
export class ValueReader {
  constructor(
    private readonly fetch: FetchTexts,
    private readonly cache: ValueCache,
    private readonly scope = '',
  ) {}

  /** Keeps at hand what was just recorded, since the next step is likely to read it. */
  remember({ unstored }: ValueRef<unknown>): void {
    for (const { digest, value } of unstored) if (this.cached(digest) === undefined) this.keep(digest, value)
  }

  /** For a large value that an earlier release stored in place: the copy that its other readers have, if there is one. */
  shared<T extends Json>(value: MaybeRef<T>): MaybeRef<T> {
    const ref = refIfLarge(value)
    if (ref === value || !isRef(ref)) return value
    this.remember(ref)
    return this.peek(ref) ?? value
  }

  /** `undefined` if a part of it is only on disk. */
  peek<T>(value: MaybeRef<T>): T | undefined {
    if (!isRef(value)) return value
    const found = this.atHand([value])
    return digestsIn(value.packed).every((digest) => found.has(digest)) ? unpackWith<T>(value, found) : undefined
  }

  async read<T>(value: MaybeRef<T>): Promise<T> {
    return isRef(value) ? ((await this.readAll([value]))[0] as T) : value
  }

  /** With as few queries as their nesting allows. */
  async readAll<T>(values: readonly MaybeRef<T>[]): Promise<T[]> {
    const refs = values.filter((value) => isRef(value))
    const found = this.atHand(refs)
    const missing = [...new Set(refs.flatMap(({ packed }) => digestsIn(packed)))].filter((one) => !found.has(one))
    this.startLoading(missing.filter((digest) => !this.cache.loading.has(this.scope + digest)))
    const loaded = await Promise.all(missing.map((digest) => this.cache.loading.get(this.scope + digest)))
    for (const [i, digest] of missing.entries()) found.set(digest, loaded[i] ?? null)
    return values.map((value) => (isRef(value) ? unpackWith<T>(value, found) : value))
  }

  private cached(digest: string): Json | undefined {
    return this.cache.recent.get(this.scope + digest)
  }

  private keep(digest: string, value: Json): void {
    if (value !== null) this.cache.recent.set(this.scope + digest, value, { size: bytesOfDigest(digest) })
  }

  /** The cache comes first, so that equal values are one in memory. */
  private atHand(refs: readonly ValueRef<unknown>[]): Map<string, Json> {
    const found = new Map<string, Json>()
    for (const { packed, unstored } of refs) {
      for (const { digest, value } of unstored) found.set(digest, value)
      for (const digest of digestsIn(packed)) {
        const value = this.cached(digest)
        if (value !== undefined) found.set(digest, value)
      }
    }
    return found
  }

  private startLoading(digests: string[]): void {
    if (digests.length === 0) return
    const all = this.load(digests)
    for (const [i, digest] of digests.entries()) {
      const one = all.then((values) => values[i] ?? null).finally(() => this.cache.loading.delete(this.scope + digest))
      this.cache.loading.set(this.scope + digest, one)
    }
  }

  private async load(digests: string[]): Promise<Json[]> {
    const [packed, values] = [new Map<string, Packed>(), new Map<string, Json>()]
    for (let wanted = digests; wanted.length > 0; ) {
      const parts: string[] = []
      for (const [digest, text] of await this.fetch(wanted)) {
        const parsed = parseJson<Packed>(text)
        packed.set(digest, parsed)
        digestsIn(parsed, parts)
      }
      wanted = [...new Set(parts)].filter((digest) => !packed.has(digest))
    }
    const valueAt = (digest: string): Json => {
      const stored = packed.get(digest)
      if (stored === undefined) throw new Error(`The large value ${digest} is not stored`)
      if (!values.has(digest)) values.set(digest, unpack(stored, valueAt))
      return values.get(digest) ?? null
    }
    for (const digest of digests) this.keep(digest, valueAt(digest))
    return digests.map(valueAt)
  }
}

const unpackWith = <T>({ packed }: ValueRef<T>, found: Map<string, Json>) =>
  unpack(packed, (digest) => found.get(digest) ?? null) as T

export function unpack(packed: Packed, valueAt: (digest: string) => Json): Json {
  const member = (one: Packed) => unpack(one, valueAt)
  if (typeof packed === 'string') return valueAt(packed)
  if (Array.isArray(packed)) return packed[0]
  if ('object' in packed) return mapValues(packed.object, member)
  if ('list' in packed) return packed.list.map(member)
  if ('joined' in packed) return packed.joined.flatMap((one) => member(one) as Json[])
  if ('textOf' in packed) return stringifyJson(member(packed.textOf))
  return messagesOfTurns(member(packed.messagesOf) as HistoryTurn[])
}
