import { isObject, type Json } from '@skein/flow'

/**
 * How a value is written once its large parts are taken out: as it is, in a list of one; as the digest of a large value;
 * as an object or a list of such members; as lists that are joined; as the JSON text of another value; or as the
 * messages of a history's turns.
 */
export type Packed =
  | [Json]
  | string
  | { object: Record<string, Packed> }
  | { list: Packed[] }
  | { joined: Packed[] }
  | { textOf: Packed }
  | { messagesOf: Packed }

/** A value, or a part of one, that is stored under its digest. `parts` are those that `packed` names. */
export type LargeValue = { digest: string; value: Json; packed: Packed; parts: readonly LargeValue[] }

const REF_KEY = '\0large'

/** Stands in for a large value, in the journal and in memory. A `ValueReader` gives the value. */
export class ValueRef<T = Json> {
  declare readonly type?: T

  constructor(
    readonly packed: Packed,
    /** The large values that it names, until they are on disk. */
    public unstored: readonly LargeValue[] = [],
  ) {}

  toJSON() {
    return { [REF_KEY]: this.packed }
  }
}

export type MaybeRef<T = Json> = T | ValueRef<T>

export const isRef = <T>(value: MaybeRef<T>): value is ValueRef<T> => value instanceof ValueRef

/** Such a value is always packed, so that nobody can pass off their own text as a reference. */
export const looksLikeRef = (value: unknown): value is { [REF_KEY]: Packed } =>
  isObject(value) && Object.hasOwn(value, REF_KEY)

/** For a value that was parsed from a place in the store where a reference may stand. */
export const parsedRef = <T>(parsed: MaybeRef<T>): MaybeRef<T> =>
  looksLikeRef(parsed) ? new ValueRef(parsed[REF_KEY]) : parsed

/** A digest ends with the size of its value, so that a reader knows the cost before it reads. */
export const bytesOfDigest = (digest: string) => Number(digest.slice(digest.indexOf('.') + 1))

/** The digests that stand in `packed` itself. */
export function digestsIn(packed: Packed, digests: string[] = []): string[] {
  if (typeof packed === 'string') digests.push(packed)
  else if ('textOf' in packed) digestsIn(packed.textOf, digests)
  else if ('messagesOf' in packed) digestsIn(packed.messagesOf, digests)
  else if (!Array.isArray(packed)) {
    const members = 'object' in packed ? Object.values(packed.object) : 'list' in packed ? packed.list : packed.joined
    for (const member of members) digestsIn(member, digests)
  }
  return digests
}

/** About how many bytes it takes to read the value. */
export const bytesToRead = (value: MaybeRef<unknown>): number =>
  isRef(value) ? digestsIn(value.packed).reduce((sum, digest) => sum + bytesOfDigest(digest), 0) : 0

/** A reference to the same value with `null` in place of large members that lie on none of these paths. */
export function onlyAlong<T>(ref: ValueRef<T>, paths: readonly (readonly unknown[])[]): ValueRef<T> {
  const kept = pruned(ref.packed, paths)
  const digests = new Set(digestsIn(kept))
  return new ValueRef(
    kept,
    ref.unstored.filter(({ digest }) => digests.has(digest)),
  )
}

function pruned(packed: Packed, paths: readonly (readonly unknown[])[]): Packed {
  if (Array.isArray(packed)) return packed
  if (paths.length === 0) return [null]
  if (typeof packed === 'string' || !('object' in packed) || paths.some(([key]) => typeof key !== 'string'))
    return packed
  const below = (key: string) => paths.filter(([first]) => first === key).map((path) => path.slice(1))
  return {
    object: Object.fromEntries(Object.entries(packed.object).map(([key, one]) => [key, pruned(one, below(key))])),
  }
}
