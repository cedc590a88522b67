// biome-ignore lint/correctness/noNodejsModules: the web's hash is asynchronous, and the studio never packs
import { createHash } from 'node:crypto'
import { isObject, type Json, type JsonObject, mapValues, stringifyJson } from '@skein/flow'
import { LARGE_BYTES, measure } from '../journal/measure.ts'
import { bytesToRead, type LargeValue, looksLikeRef, type MaybeRef, type Packed, ValueRef } from './ref.ts'

/** `length` is about that of `packed` as text. */
type Packing = { packed: Packed; parts: readonly LargeValue[]; length: number }

const NO_PARTS: readonly LargeValue[] = []
const DIGEST_LENGTH = 22
/** A result's own fields stay in the journal up to this length, so that its small ones are read without its large ones. */
const LONGEST_OUTLINE = 4 * LARGE_BYTES
/** Each run writes the ends of a growing list anew, so less of its members may stand in them. */
const LARGE_MEMBER_BYTES = 256
const [SHORTEST_GROUP, USUAL_GROUP, LONGEST_GROUP] = [2, 3, 8]

const growing = new WeakSet<Json[]>()
/** A value that is handed on is packed once. A text cannot be held weakly, so it is known for one turn of the event loop. */
const packedObjects = new WeakMap<object, Packing>()
const packedTexts = new Map<string, Packing>()

/** A reference in place of a large value. Any other comes back as it is. */
export function refIfLarge<T extends Json>(value: MaybeRef<T>): MaybeRef<T> {
  if (value instanceof ValueRef) return value
  if (!isLarge(value)) return looksLikeRef(value) ? new ValueRef([value]) : value
  const { packed, parts } = pack(value)
  const whole = typeof packed === 'string' && isObject(value) ? parts[0] : undefined
  const isOutline = whole && !Array.isArray(whole.packed) && stringifyJson(whole.packed).length < LONGEST_OUTLINE
  return isOutline ? new ValueRef(whole.packed, whole.parts) : new ValueRef(packed, parts)
}

/** About the bytes of the value as JSON, whether it is at hand or not. */
export const bytesOf = (value: MaybeRef<Json> | undefined): number =>
  value instanceof ValueRef ? LARGE_BYTES + bytesToRead(value) : measure(value ?? null).bytes

/** Says that other runs store much the same list, with members added at its end or dropped from its start. */
export function asGrowingList<T extends Json[]>(list: T): T {
  growing.add(list)
  return list
}

/** Says that `holder[key]` is the JSON text of a value that the run has recorded, so that it is not stored again. */
export function markAsTextOf(holder: JsonObject, key: string, source: ValueRef): void {
  const text = madeOfRecorded({ textOf: source.packed })
  packedObjects.set(holder, packObject(mapValues(holder, (member, name) => (name === key ? text : pack(member)))))
}

/** Says the same of the messages from `start` to `end`, which are those of a history that the run has recorded. */
export function markAsMessagesOf(messages: Json[], start: number, end: number, history: ValueRef): void {
  const listOf = (some: Json[]) => packList('list', some.map(pack))
  const lists = [
    listOf(messages.slice(0, start)),
    madeOfRecorded({ messagesOf: history.packed }),
    listOf(messages.slice(end)),
  ]
  packedObjects.set(messages, packList('joined', lists))
}

const madeOfRecorded = (packed: Packed): Packing => ({ packed, parts: NO_PARTS, length: stringifyJson(packed).length })

function isLarge(value: Json): boolean {
  if (typeof value === 'string') return value.length >= LARGE_BYTES
  return typeof value === 'object' && value !== null && measure(value).bytes >= LARGE_BYTES
}

function pack(value: Json): Packing {
  if (typeof value === 'string' && isLarge(value)) return packText(value)
  if (typeof value !== 'object' || value === null || !isLarge(value)) return asItIs(value)
  let packing = packedObjects.get(value)
  if (!packing) {
    packing = packMembers(value)
    if (packing.length >= LARGE_BYTES) packing = setApart(value, packing)
    packedObjects.set(value, packing)
  }
  return packing
}

const asItIs = (value: Json): Packing => ({ packed: [value], parts: NO_PARTS, length: measure(value).bytes })

function packText(text: string): Packing {
  let packing = packedTexts.get(text)
  if (!packing) {
    if (packedTexts.size === 0) setImmediate(() => packedTexts.clear())
    packing = setApart(text, asItIs(text))
    packedTexts.set(text, packing)
  }
  return packing
}

function packMembers(value: Json[] | JsonObject): Packing {
  if (Array.isArray(value) && growing.has(value)) return packGrowing(value.map(stretchOfMember))
  if (!Object.values(value).some(isLarge)) return asItIs(value)
  if (Array.isArray(value)) return packList('list', value.map(pack))
  const present = Object.entries(value).filter(([, member]) => member !== undefined)
  return packObject(Object.fromEntries(present.map(([key, member]) => [key, pack(member)])))
}

function packObject(members: Record<string, Packing>): Packing {
  const keys = Object.keys(members).join().length
  return around({ object: mapValues(members, ({ packed }) => packed) }, Object.values(members), keys)
}

function packList(as: 'list' | 'joined', members: Packing[]): Packing {
  const packed = members.map((member) => member.packed)
  return around(as === 'list' ? { list: packed } : { joined: packed }, members, 0)
}

function around(packed: Packed, members: Packing[], ownLength: number): Packing {
  const length = members.reduce((sum, member) => sum + member.length + 3, ownLength)
  return { packed, parts: members.flatMap(({ parts }) => parts), length }
}

function setApart(value: Json, { packed, parts }: Packing, bytes = measure(value).bytes): Packing {
  const hash = createHash('sha256')
  // UTF-8 would make all lone surrogates alike. No JSON text begins with a NUL.
  if (typeof value === 'string' && value.isWellFormed()) hash.update('\0').update(value)
  else hash.update(stringifyJson(packed))
  const digest = `${hash.digest('base64url').slice(0, DIGEST_LENGTH)}.${bytes}`
  return { packed: digest, parts: [{ digest, value, packed, parts }], length: digest.length }
}

/** Some neighbours in a growing list, and how they are written. */
type Stretch = { members: Json[]; bytes: number; packing: Packing }

function stretchOfMember(member: Json): Stretch {
  const own = pack(member)
  const packing = packList('list', [own.length < LARGE_MEMBER_BYTES ? own : setApart(member, own)])
  return { members: [member], bytes: measure(member).bytes, packing }
}

/**
 * Groups the members by their content, so that a group is the same wherever the list begins and ends, and does the same
 * to the groups in the middle. A member more or less then changes the ends, and seldom anything deeper.
 */
function packGrowing(stretches: Stretch[]): Packing {
  const groups = groupByContent(stretches)
  if (groups.length <= 2) return joined(stretches)
  const [first, ...middle] = groups.slice(0, -1).map((group) => stretchOf(group, joined(group)))
  return joined([first as Stretch, stretchOf(middle, packGrowing(middle)), ...(groups.at(-1) ?? [])])
}

const joined = (stretches: Stretch[]) =>
  packList(
    'joined',
    stretches.map(({ packing }) => packing),
  )

function stretchOf(stretches: Stretch[], packing: Packing): Stretch {
  const members = stretches.flatMap((stretch) => stretch.members)
  const bytes = stretches.reduce((sum, stretch) => sum + stretch.bytes + 1, 0)
  return { members, bytes, packing: setApart(members, packing, bytes) }
}

function groupByContent(stretches: Stretch[]): Stretch[][] {
  let group: Stretch[] = []
  const groups = [group]
  for (const stretch of stretches) {
    const isStart =
      createHash('sha256').update(stringifyJson(stretch.packing.packed)).digest().readUint8() % USUAL_GROUP === 0
    if (group.length === LONGEST_GROUP || (isStart && group.length >= SHORTEST_GROUP)) {
      group = []
      groups.push(group)
    }
    group.push(stretch)
  }
  return groups
}
