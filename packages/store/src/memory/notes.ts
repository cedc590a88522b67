import type { MemoryNote } from '@skein/engine'
import { scanIfMany } from '../base/few-rows.ts'
import { newId, type OrgDb } from '../index.ts'
import { queryTerms, searchIndex, termsOf } from '../search/index.ts'
import { digestOf, type MemoryOwner, writeOnce } from './receipts.ts'

/** `id` stands for the agent, `test` and the scope together. It is stored in the column `shelf`. */
export type NoteScope = MemoryOwner & { id: string; label: string }

const NOTES_AT_ONCE = 500

async function insertNote(tx: OrgDb, scope: NoteScope, text: string): Promise<string> {
  const { agent, test, scratch } = scope
  const content = { label: JSON.stringify(scope.label), text: JSON.stringify(text) }
  const { id, seq } = await tx.note.create({
    data: { id: newId('note'), orgId: tx.orgId, agent, test, scratch, shelf: scope.id, ...content },
  })
  await searchIndex(tx).addText({ table: 'Note', id: scope.id }, [{ seq, terms: termsOf(text) }])
  return id
}

export async function saveNote(db: OrgDb, scope: NoteScope, text: string, callKey: string): Promise<MemoryNote> {
  return { id: await writeOnce(db, scope, callKey, (tx) => insertNote(tx, scope, text)), text }
}

/** The run's own copy of a scope, made on first use. Search ranks a scope as a whole, so the notes are really copied. */
export async function scratchScope(
  db: OrgDb,
  original: NoteScope,
  scratch: string,
  startsEmpty = false,
): Promise<NoteScope> {
  const copy = { ...original, scratch, id: digestOf(`${original.id} ${scratch}`) }
  if (startsEmpty) return copy
  await writeOnce(db, copy, `copy ${copy.id}`, async (tx) => {
    for (let after: number | undefined = -1; after !== undefined; ) {
      const where: { shelf: string; seq: { gt: number } } = { shelf: original.id, seq: { gt: after } }
      const notes = await tx.note.findMany({ where, orderBy: { seq: 'asc' }, take: NOTES_AT_ONCE })
      for (const { text } of notes) await insertNote(tx, copy, JSON.parse(text))
      after = notes[NOTES_AT_ONCE - 1]?.seq
    }
    return null
  })
  return copy
}

/** The best matches, or the newest notes for a query with no words. */
export async function searchNotes(db: OrgDb, scopeId: string, query: string, limit: number): Promise<MemoryNote[]> {
  const terms = queryTerms(query)
  const toNote = ({ id, text }: MemoryNote): MemoryNote => ({ id, text: JSON.parse(text) })
  if (terms.length === 0) {
    return (await db.note.findMany({ where: { shelf: scopeId }, orderBy: { seq: 'desc' }, take: limit })).map(toNote)
  }
  const hits = await searchIndex(db).matchText({ table: 'Note', id: scopeId }, terms, limit)
  const rows = await db.note.findMany({ where: { shelf: scopeId, seq: { in: hits.map(({ seq }) => seq) } } })
  return hits.flatMap((hit) => rows.filter(({ seq }) => seq === hit.seq).map(toNote))
}

export type NoteFilter = MemoryOwner & { scopeId?: string; id?: string }

const matching = ({ scopeId, ...filter }: NoteFilter) => ({
  ...filter,
  shelf: scopeId,
  scratch: filter.scratch ?? null,
})

export type NoteView = MemoryNote & { scopeId: string; label: string; createdAt: string }

/** Newest first. */
export async function listNotes(db: OrgDb, where: NoteFilter, page: { skip: number; take: number }) {
  const rows = await db.note.findMany({ where: matching(where), orderBy: { seq: 'desc' }, ...page })
  return rows.map(
    ({ id, shelf, label, text, createdAt }): NoteView => ({
      id,
      scopeId: shelf,
      label: JSON.parse(label),
      text: JSON.parse(text),
      createdAt: createdAt.toISOString(),
    }),
  )
}

/** Notes never change, so these two tell whether any came or went. */
export async function countNotes(db: OrgDb, filter: NoteFilter) {
  const where = matching(filter)
  const { _count, _max } = await scanIfMany(
    db,
    'search',
    (take) => db.note.count({ where, take }),
    (db) => db.note.aggregate({ where, _count: true, _max: { seq: true } }),
  )
  return { count: _count, newest: _max.seq }
}

export async function deleteNotes(db: OrgDb, where: NoteFilter): Promise<number> {
  return (await db.note.deleteMany({ where: matching(where) })).count
}

/** The stored ciphertext. `fresh` is stored if there is none yet. */
export async function sealedScopeKey(db: OrgDb, fresh: string): Promise<string> {
  const { orgId } = db
  return (await db.shelfKey.upsert({ where: { orgId }, create: { orgId, ciphertext: fresh }, update: {} })).ciphertext
}
