// The rows of one key of state. These take a `Writer`, since the transaction that ends a run changes them too.
import { canonicalText, type Json, parseJson, stringifyJson } from '@skein/flow'
import { Prisma } from '../../generated/client.ts'
import { chunks } from '../base/chunks.ts'
import type { Writer } from '../base/writer.ts'
import { digestOf, type MemoryOwner } from './receipts.ts'

const { sql, join } = Prisma

export type EntryRef = { orgId: string; id: string }
/** `value` is JSON, or `null` for a set of `size` members. */
export type Entry = EntryRef & { value: string | null; size: number }
/** `value` is JSON. */
export type Member = { digest: string; value: string }

export const entryIdOf = (orgId: string, { agent, test, scratch }: MemoryOwner, key: string) =>
  digestOf(JSON.stringify([orgId, agent, test, key, ...(scratch ? [scratch] : [])]))

/** The order of an object's keys does not count. */
export const memberOf = (member: Json): Member => ({
  digest: digestOf(canonicalText(member)),
  value: stringifyJson(member),
})

/** As Prisma writes a `DateTime`, which SQLite sorts as text. */
const now = () => new Date().toISOString().replace('Z', '+00:00')

export const isEntry = ({ orgId, id }: EntryRef) => sql`"orgId" = ${orgId} AND "id" = ${id}`
export const isOfEntry = ({ orgId, id }: EntryRef) => sql`"orgId" = ${orgId} AND "entryId" = ${id}`

/** Writing the entry first also locks it, so that two runs take turns. A new one holds `null`. */
export async function touchEntry(tx: Writer, orgId: string, owner: MemoryOwner, key: string): Promise<Entry> {
  const id = entryIdOf(orgId, owner, key)
  const { agent, test, scratch = null } = owner
  const row = { id, orgId, agent, test, scratch, key: JSON.stringify(key), value: 'null', size: 0, updatedAt: now() }
  await tx.insert('StateEntry', [row], 'ON CONFLICT ("id") DO UPDATE SET "updatedAt" = excluded."updatedAt"')
  return (await lockEntry(tx, { orgId, id })) as Entry
}

/** On PostgreSQL, the end of a run does not take turns with the organization's other transactions. */
export async function lockEntry(tx: Writer, ref: EntryRef): Promise<Entry | undefined> {
  const lock = tx.dialect === 'postgresql' ? sql`FOR UPDATE` : Prisma.empty
  const [row] = await tx.query<Pick<Entry, 'value' | 'size'>>(
    sql`SELECT "value", "size" FROM "StateEntry" WHERE ${isEntry(ref)} ${lock}`,
  )
  return row && { ...ref, value: row.value, size: Number(row.size) }
}

async function update(tx: Writer, entry: Entry): Promise<Entry> {
  await tx.execute(sql`
    UPDATE "StateEntry" SET "value" = ${entry.value}, "size" = ${entry.size}, "updatedAt" = ${now()}
    WHERE ${isEntry(entry)}`)
  return entry
}

export async function replaceValue(tx: Writer, entry: Entry, value: string): Promise<Entry> {
  if (entry.value === null) await tx.execute(sql`DELETE FROM "StateMember" WHERE ${isOfEntry(entry)}`)
  return update(tx, { ...entry, value, size: 0 })
}

/** A set reads as the list of its members, oldest first. */
export async function readValue(tx: Writer, entry: Entry): Promise<Json> {
  if (entry.value !== null) return parseJson(entry.value)
  const members = await tx.query<{ value: string }>(
    sql`SELECT "value" FROM "StateMember" WHERE ${isOfEntry(entry)} ORDER BY "position"`,
  )
  return members.map(({ value }) => parseJson(value))
}

/** The members that a value gives a set: those of a list, and none for `null`. Nothing for any other value. */
export function listedIn(value: string | null): Member[] | undefined {
  const list = parseJson(value ?? 'null') ?? []
  return Array.isArray(list) ? list.map(memberOf) : undefined
}

/** The first of each of these members that is not `known`. */
export function unknownOf(members: readonly Member[], known: Iterable<string>): Member[] {
  const seen = new Set(known)
  return members.filter(({ digest }) => !seen.has(digest) && seen.add(digest))
}

export const digestsOf = (members: readonly Pick<Member, 'digest'>[]) => members.map(({ digest }) => digest)

/** The digests of those of the members that have such a row. */
export async function digestsIn(
  tx: Writer,
  table: 'StateMember' | 'PendingStateMember',
  where: Prisma.Sql,
  members: readonly Member[],
): Promise<string[]> {
  const found = []
  for (const digests of chunks(digestsOf(members))) {
    const query = sql`SELECT "digest" FROM ${Prisma.raw(`"${table}"`)} WHERE ${where} AND "digest" IN (${join(digests)})`
    found.push(digestsOf(await tx.query<{ digest: string }>(query)))
  }
  return found.flat()
}

/** Gives the members that were new, or nothing if the entry's value is no list. A list becomes the set's first members. */
export async function addMembers(tx: Writer, entry: Entry, members: readonly Member[]): Promise<Member[] | undefined> {
  const listed = listedIn(entry.value)
  if (!listed) return undefined
  const stored = await digestsIn(tx, 'StateMember', isOfEntry(entry), members)
  const added = unknownOf(members, [...digestsOf(listed), ...stored])
  const rows = [...unknownOf(listed, []), ...added].map(({ digest, value }, at) => ({
    ...{ orgId: entry.orgId, entryId: entry.id },
    ...{ digest, position: entry.size + at + 1, value },
  }))
  await tx.insert('StateMember', rows)
  await update(tx, { ...entry, value: null, size: entry.size + rows.length })
  return added
}
