import { CallError } from '@skein/engine'
import { canonicalText, type Json, parseJson, stringifyJson } from '@skein/flow'
import { scanIfMany } from '../base/few-rows.ts'
import type { OrgDb } from '../index.ts'
import { digestOf, type MemoryOwner, writeOnce } from './receipts.ts'

/** Within every dialect's limit on the parameters of a statement. */
const BATCH = 500
const PREVIEW = { characters: 20_000, members: 100 }

const entryId = (db: OrgDb, { agent, test, scratch }: MemoryOwner, key: string) =>
  digestOf(JSON.stringify([db.orgId, agent, test, key, ...(scratch ? [scratch] : [])]))

/** The order of an object's keys does not count. */
const memberDigest = (member: Json) => digestOf(canonicalText(member))

/** `null` for a key that was never set. A set reads as the list of its members, oldest first. */
export function getState(db: OrgDb, owner: MemoryOwner, key: string): Promise<Json> {
  const id = entryId(db, owner, key)
  return db.transaction(async (tx) => {
    const entry = await tx.stateEntry.findFirst({ where: { id } })
    if (!entry) return owner.scratch ? getState(tx, { ...owner, scratch: undefined }, key) : null
    if (entry.value !== null) return parseJson(entry.value)
    const members = await tx.stateMember.findMany({
      where: { entryId: id },
      orderBy: { position: 'asc' },
      select: { value: true },
    })
    return members.map(({ value }) => parseJson(value))
  })
}

export async function setState(
  db: OrgDb,
  owner: MemoryOwner,
  key: string,
  value: Json,
  callKey: string,
): Promise<void> {
  await writeOnce(db, owner, callKey, async (tx) => {
    const { id } = await touch(tx, owner, key, { value: stringifyJson(value), size: 0 })
    await tx.stateMember.deleteMany({ where: { entryId: id } })
    return null
  })
}

/** Gives the members that were new. A list that `setState` stored becomes the set's first members. */
export async function addNewState(db: OrgDb, owner: MemoryOwner, key: string, members: Json[], callKey: string) {
  const added = await writeOnce(db, owner, callKey, async (tx) => {
    const needsCopy = owner.scratch && !(await tx.stateEntry.count({ where: { id: entryId(tx, owner, key) } }))
    const copied = needsCopy ? { value: stringifyJson(await getState(tx, owner, key)) } : {}
    const entry = await touch(tx, owner, key, copied)
    const held = parseJson(entry.value ?? 'null') ?? []
    if (!Array.isArray(held)) {
      throw new CallError('invalid-input', `The state ${JSON.stringify(key)} is not a list, so nothing can be added`)
    }
    const size = entry.size + (await addMembers(tx, entry.id, entry.size, held)).length
    const places = await addMembers(tx, entry.id, size, members)
    await tx.stateEntry.updateMany({ where: { id: entry.id }, data: { value: null, size: size + places.length } })
    return places
  })
  const places = new Set(added)
  return members.filter((_, place) => places.has(place))
}

/** Writing the entry first also locks it, so that two runs take turns. */
function touch(tx: OrgDb, owner: MemoryOwner, key: string, change: { value?: string; size?: number }) {
  const id = entryId(tx, owner, key)
  const { agent, test, scratch } = owner
  const update = { ...change, updatedAt: new Date() }
  const create = { id, orgId: tx.orgId, agent, test, scratch, key: JSON.stringify(key), ...update }
  return tx.stateEntry.upsert({ where: { id }, create, update })
}

/** Gives the places in `members` of those that were new. */
async function addMembers(tx: OrgDb, entryId: string, size: number, members: Json[]): Promise<number[]> {
  const places: number[] = []
  for (let start = 0; start < members.length; start += BATCH) {
    const batch = members.slice(start, start + BATCH).map((member) => ({ member, digest: memberDigest(member) }))
    const where = { entryId, digest: { in: batch.map(({ digest }) => digest) } }
    const known = new Set((await tx.stateMember.findMany({ where, select: { digest: true } })).map((row) => row.digest))
    const data = batch.flatMap(({ member, digest }, at) => {
      if (known.has(digest)) return []
      known.add(digest)
      const position = size + places.push(start + at)
      return { orgId: tx.orgId, entryId, digest, position, value: stringifyJson(member) }
    })
    await tx.stateMember.createMany({ data })
  }
  return places
}

export type StateView = {
  id: string
  key: string
  /** JSON, which `cut` says is only the start. Of a set, its newest members. */
  preview: string
  cut: boolean
  /** `null` unless it is a set. */
  members: number | null
  updatedAt: string
}

/** The last changed first. */
export async function listState(
  db: OrgDb,
  owner: MemoryOwner,
  page: { skip: number; take: number },
): Promise<StateView[]> {
  const entries = await db.stateEntry.findMany({
    where: { ...owner, scratch: owner.scratch ?? null },
    orderBy: [{ updatedAt: 'desc' }, { id: 'asc' }],
    ...page,
  })
  const newest = async (entryId: string) => {
    const orderBy = { position: 'desc' } as const
    const members = await db.stateMember.findMany({ where: { entryId }, orderBy, take: PREVIEW.members })
    return `[${members.map(({ value }) => value).join(',')}]`
  }
  return Promise.all(
    entries.map(async ({ id, key, value, size, updatedAt }) => {
      const json = value ?? (await newest(id))
      return {
        id,
        key: JSON.parse(key),
        preview: json.slice(0, PREVIEW.characters),
        cut: json.length > PREVIEW.characters,
        members: value === null ? size : null,
        updatedAt: updatedAt.toISOString(),
      }
    }),
  )
}

/** With when the last of them was written. Without `id`, of all of it. */
export async function countState(db: OrgDb, owner: MemoryOwner, id?: string) {
  const where = { ...owner, scratch: owner.scratch ?? null, id }
  const { _count, _max } = await scanIfMany(
    db,
    'search',
    (take) => db.stateEntry.count({ where, orderBy: { updatedAt: 'asc' }, take }),
    (db) => db.stateEntry.aggregate({ where, _count: true, _max: { updatedAt: true } }),
  )
  return { count: _count, newest: _max.updatedAt?.toISOString() ?? null }
}

/** Without `id`, all of it. */
export async function deleteState(db: OrgDb, owner: MemoryOwner, id?: string): Promise<number> {
  return (await db.stateEntry.deleteMany({ where: { ...owner, scratch: owner.scratch ?? null, id } })).count
}
