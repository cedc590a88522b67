import { CallError, type PendingRun } from '@skein/engine'
import { type Json, stringifyJson } from '@skein/flow'
import { scanIfMany } from '../base/few-rows.ts'
import { writerOn } from '../base/insert-rows.ts'
import type { Writer } from '../base/writer.ts'
import type { OrgDb } from '../index.ts'
import { lockOpenRun } from '../runs/inbox.ts'
import {
  addMembers,
  digestsIn,
  type Entry,
  entryIdOf,
  isOfEntry,
  lockEntry,
  type Member,
  memberOf,
  readValue,
  replaceValue,
  touchEntry,
  unknownOf,
} from './entries.ts'
import { addPending, dropPending, readWithPending, setPending } from './pending.ts'
import { type MemoryOwner, type StateOwner, writeOnce } from './receipts.ts'

const PREVIEW = { characters: 20_000, members: 100 }

const isCopy = ({ scratch, startsEmpty }: StateOwner) => scratch !== undefined && !startsEmpty

/** `null` for a key that was never set. With `runId`, the pending writes of that root run count. */
export function getState(db: OrgDb, owner: StateOwner, key: string, runId?: string): Promise<Json> {
  return db.transaction(async (tx) => {
    const writer = writerOn(tx)
    const entry = await lockEntry(writer, { orgId: tx.orgId, id: entryIdOf(tx.orgId, owner, key) })
    if (!entry) return isCopy(owner) ? getState(tx, { ...owner, scratch: undefined }, key) : null
    return runId ? readWithPending(writer, entry, runId) : readValue(writer, entry)
  })
}

/** The run that the write must wait for. A scratch copy is seen by one run and goes with it, so there nothing waits. */
async function awaitedRun(tx: OrgDb, owner: StateOwner, run: PendingRun | undefined): Promise<string | undefined> {
  if (!run?.isPending || isCopy(owner)) return undefined
  // Nothing would ever release a write that arrives after the end.
  if (!(await lockOpenRun(tx, run.id))) throw new CallError('interrupted', 'The run ended before this write was made')
  return run.id
}

export async function setState(
  db: OrgDb,
  owner: StateOwner,
  key: string,
  value: Json,
  callKey: string,
  run?: PendingRun,
): Promise<void> {
  await writeOnce(db, owner, callKey, async (tx) => {
    const writer = writerOn(tx)
    const awaited = await awaitedRun(tx, owner, run)
    const entry = await touchEntry(writer, tx.orgId, owner, key)
    if (awaited) await setPending(writer, entry, awaited, stringifyJson(value))
    else await replaceValue(writer, entry, stringifyJson(value))
    if (run && !awaited) await dropPending(writer, entry, run.id)
    return null
  })
}

/** Gives the members that were new. A list that `setState` stored becomes the set's first members. */
export async function addNewState(
  db: OrgDb,
  owner: StateOwner,
  key: string,
  values: Json[],
  callKey: string,
  run?: PendingRun,
): Promise<Json[]> {
  const members = values.map(memberOf)
  const places = await writeOnce(db, owner, callKey, async (tx) => {
    const writer = writerOn(tx)
    const awaited = await awaitedRun(tx, owner, run)
    const entry = await touchOrCopy(tx, owner, key)
    const added = await (awaited ? addPending(writer, entry, awaited, members) : addUnheld(writer, entry, members))
    if (!added) {
      throw new CallError('invalid-input', `The state ${JSON.stringify(key)} is not a list, so nothing can be added`)
    }
    const isAdded = new Set(added)
    return members.flatMap((member, place) => (isAdded.has(member) ? [place] : []))
  })
  return places.map((place) => values[place] ?? null)
}

/** A scratch entry starts from the value that it hides. */
async function touchOrCopy(tx: OrgDb, owner: StateOwner, key: string): Promise<Entry> {
  const needsCopy = isCopy(owner) && !(await tx.stateEntry.count({ where: { id: entryIdOf(tx.orgId, owner, key) } }))
  const copied = needsCopy ? stringifyJson(await getState(tx, owner, key)) : undefined
  const entry = await touchEntry(writerOn(tx), tx.orgId, owner, key)
  return copied === undefined ? entry : replaceValue(writerOn(tx), entry, copied)
}

/** A member that a run holds is left out, so that it is new again if that run fails. */
async function addUnheld(tx: Writer, entry: Entry, members: Member[]): Promise<Member[] | undefined> {
  return addMembers(tx, entry, unknownOf(members, await digestsIn(tx, 'PendingStateMember', isOfEntry(entry), members)))
}

export type StateView = {
  id: string
  key: string
  /** JSON, which `cut` says is only the start. Of a set, its newest members. */
  preview: string
  cut: boolean
  /** `null` unless it is a set. */
  members: number | null
  /** What open runs have written, which lasts only if they succeed. */
  pending: { runId: string; sets: boolean; members: number }[]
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
  const pending = await db.pendingStateWrite.findMany({ where: { entryId: { in: entries.map(({ id }) => id) } } })
  const pendingAt = (id: string) =>
    pending
      .filter(({ entryId }) => entryId === id)
      .map(({ runId, value, size, addsFrom }) => ({ runId, sets: value !== null, members: size - (addsFrom ?? size) }))
  return Promise.all(
    entries.map(async ({ id, key, value, size, updatedAt }) => {
      const json = value ?? (await newest(id))
      return {
        id,
        key: JSON.parse(key),
        preview: json.slice(0, PREVIEW.characters),
        cut: json.length > PREVIEW.characters,
        members: value === null ? size : null,
        pending: pendingAt(id),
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

/** Without `id`, all of it. Pending writes go with their entries. */
export async function deleteState(db: OrgDb, owner: MemoryOwner, id?: string): Promise<number> {
  return (await db.stateEntry.deleteMany({ where: { ...owner, scratch: owner.scratch ?? null, id } })).count
}
