import type { OrgDb } from '../index.ts'
import { type Hit, queryTerms, searchIndex, termsOf } from '../search/index.ts'
import { type DocumentWarning, deleteReplaced, type IndexingRound } from './documents.ts'
import { type Embedder, vectorSpaceOf } from './vector-spaces.ts'

export type NewPassage = { text: string; page: number | null; vector?: number[] }
export type StoredPassage = { seq: number; text: string; page: number | null; name: string; fileId: string }

/** The passages from number `from` on. A batch can only follow one of the same `stagedAs`. */
export type Batch = {
  from: number
  total: number
  passages: NewPassage[]
  stagedAs?: string
  embedder?: Embedder
  warnings?: DocumentWarning[]
}

const unfinished = ({ id, round }: IndexingRound) => ({ id, round, status: { in: ['queued', 'reading'] } })

/** These three give `false`, and write nothing, if the document was deleted or queued again meanwhile. */
export async function markReading(db: OrgDb, reading: IndexingRound): Promise<boolean> {
  const { count } = await db.collectionDocument.updateMany({ where: unfinished(reading), data: { status: 'reading' } })
  return count > 0
}

/**
 * Stores a batch with the progress, so that a restart goes on from there. Searches see none of a round's passages
 * until its last batch, which puts them in the place of the earlier ones, and of the documents that this one replaces.
 */
export function addPassages(db: OrgDb, reading: IndexingRound, batch: Batch): Promise<boolean> {
  const { id: documentId, collectionId, orgId } = reading
  const { from, total, passages, stagedAs = null, embedder, warnings = [] } = batch
  const terms = passages.map(({ text }) => termsOf(text))
  const done = from + passages.length
  const vectorSpace = embedder && vectorSpaceOf(collectionId, embedder, passages[0]?.vector?.length ?? 0)
  const finished = {
    status: 'ready',
    searchable: total,
    embeddingModel: embedder?.name ?? null,
    embeddingModelId: embedder?.modelId ?? null,
    vectorSpace: vectorSpace ?? null,
    warnings: JSON.stringify(warnings),
  }
  return db.transaction(async (tx) => {
    const { count } = await tx.collectionDocument.updateMany({
      // A reader that another process has overtaken must not store a batch a second time.
      where: { ...unfinished(reading), ...(from > 0 && { done: from, stagedAs }) },
      data: { done, total, stagedAs, status: 'reading', ...(done === total && finished) },
    })
    if (count === 0) return false
    if (from === 0) await tx.passage.deleteMany({ where: { documentId, staged: true } })
    const created = await tx.passage.createManyAndReturn({
      data: passages.map(({ text, page }) => ({ orgId, collectionId, documentId, text, page, staged: true })),
      select: { seq: true },
    })
    const numbers = created.map(({ seq }) => seq).sort((a, b) => a - b)
    const rows = numbers.map((seq, at) => ({ seq, terms: terms[at] ?? [], vector: passages[at]?.vector ?? [] }))
    const index = searchIndex(tx)
    await index.addText({ table: 'Passage', id: collectionId }, rows)
    if (vectorSpace) await index.addVectors(vectorSpace, rows)
    if (done === total) {
      await tx.passage.deleteMany({ where: { documentId, staged: null } })
      await tx.passage.updateMany({ where: { documentId }, data: { staged: null } })
      await deleteReplaced(tx, collectionId, documentId)
    }
    return true
  })
}

/** Half a document would give misleading answers, so what this round stored goes. The earlier passages stay. */
export function markFailed(db: OrgDb, reading: IndexingRound, error: string): Promise<boolean> {
  return db.transaction(async (tx) => {
    const data = { status: 'failed', error, done: 0, total: 0 }
    const { count } = await tx.collectionDocument.updateMany({ where: unfinished(reading), data })
    if (count > 0) await tx.passage.deleteMany({ where: { documentId: reading.id, staged: true } })
    return count > 0
  })
}

export function matchPassages(db: OrgDb, collectionId: string, query: string, limit: number): Promise<Hit[]> {
  return searchIndex(db).matchText({ table: 'Passage', id: collectionId }, queryTerms(query), limit)
}

/** `undefined` if the space's vectors have another length. */
export function nearestPassages(db: OrgDb, space: string, vector: number[], limit: number) {
  return searchIndex(db).nearest(space, vector, limit)
}

/** Whether searches may show each of these passages. One that has been deleted is not listed. */
export async function visibilityOf(db: OrgDb, numbers: number[]): Promise<Map<number, boolean>> {
  const rows = await db.passage.findMany({ where: { seq: { in: numbers } }, select: { seq: true, staged: true } })
  return new Map(rows.map(({ seq, staged }) => [seq, !staged]))
}

export async function readPassages(db: OrgDb, collectionId: string, numbers: number[]): Promise<StoredPassage[]> {
  const rows = await db.passage.findMany({
    where: { collectionId, seq: { in: numbers } },
    select: { seq: true, text: true, page: true, document: { select: { name: true, fileId: true } } },
  })
  return rows.map(({ document, ...passage }) => ({ ...passage, ...document }))
}
