import { CallError } from '@skein/engine'
import type { OrgDb } from '@skein/store'
import {
  type CollectionRow,
  countDocuments,
  deleteCollectionRow,
  findCollectionRow,
  listCollectionRows,
  listDocumentRows,
  listVectorSpaces,
  saveCollectionRow,
} from '@skein/store/knowledge'
import * as z from 'zod'
import { auditDeletion } from '../../access/audit/deletions.ts'
import { ApiError, invalidInput, notFound } from '../../platform/errors.ts'
import { type BasedOn, refuseIfStale, versionOf } from '../../platform/stale.ts'
import type { Org, Scope } from '../context.ts'
import { removeUnlessNeeded } from '../names.ts'
import { outdatedSpaces } from './meaning.ts'
import { MOST_PASSAGES, searchCollection } from './search.ts'

const MODEL_WAIT_MS = 60_000

export const settingsSchema = z.strictObject({ embeddingModel: z.string().nullable().default(null) })
export const searchSchema = z.strictObject({ query: z.string(), limit: z.int().min(1).max(MOST_PASSAGES).default(5) })

export async function collectionNamed(org: Org, name: string): Promise<CollectionRow> {
  const collection = await findCollectionRow(org.db, name)
  if (!collection) throw notFound(`There is no knowledge collection named ${name}`)
  return collection
}

export async function listCollections(org: Org) {
  const counts = await countDocuments(org.db)
  return (await listCollectionRows(org.db)).map(({ id, name, embeddingModel }) => {
    const sum = (what: 'documents' | 'passages', ...statuses: string[]) =>
      counts
        .filter(({ collectionId, status }) => collectionId === id && statuses.includes(status))
        .reduce((total, count) => total + count[what], 0)
    return {
      name,
      embeddingModel,
      ready: sum('documents', 'ready'),
      pending: sum('documents', 'queued', 'reading'),
      failed: sum('documents', 'failed'),
      passages: sum('passages', 'ready', 'queued', 'reading', 'failed'),
    }
  })
}

/** Covers which documents it has, since a deletion takes them along and a new model reads them all again. */
export async function collectionVersion(db: OrgDb, name: string): Promise<string | null> {
  const collection = await findCollectionRow(db, name)
  if (!collection) return null
  const { id, embeddingModel } = collection
  return versionOf({ id, embeddingModel, documents: (await listDocumentRows(db, id)).map((document) => document.id) })
}

function changeIfCurrent(org: Org, name: string, basedOn: BasedOn, write: (db: OrgDb) => Promise<void>) {
  return org.db.transaction(async (db) => {
    refuseIfStale(`the collection ${name}`, basedOn, await collectionVersion(db, name))
    await write(db)
  })
}

export async function getCollection(org: Org, name: string) {
  const collection = await collectionNamed(org, name)
  const { id, embeddingModel } = collection
  const outdated = await outdatedSpaces(org, collection, await listVectorSpaces(org.db, id))
  return { name, embeddingModel, modelChanged: outdated.length > 0, documents: await listDocumentRows(org.db, id) }
}

export async function saveCollection(
  org: Org,
  name: string,
  { embeddingModel }: z.infer<typeof settingsSchema>,
  basedOn?: BasedOn,
) {
  // Tried first, or a model that cannot embed would fail every document of a collection that worked.
  if (embeddingModel !== null) {
    await org.app.models
      .embed(org, embeddingModel, [name], AbortSignal.timeout(MODEL_WAIT_MS))
      .catch((error: Error) => {
        throw invalidInput([{ field: 'embeddingModel', message: error.message }])
      })
  }
  await changeIfCurrent(org, name, basedOn, (db) => saveCollectionRow(db, name, embeddingModel))
  org.app.indexer.wake()
  return getCollection(org, name)
}

export async function createCollection(org: Org, name: string, settings: z.infer<typeof settingsSchema>) {
  if (await findCollectionRow(org.db, name)) {
    throw new ApiError(409, 'already-exists', `There is already a collection named ${name}`)
  }
  return saveCollection(org, name, settings, null)
}

export async function deleteCollection(scope: Scope, name: string, basedOn?: BasedOn): Promise<void> {
  await removeUnlessNeeded(scope, 'knowledge', name, async () => {
    const { id } = await collectionNamed(scope, name)
    await changeIfCurrent(scope, name, basedOn, async (db) => {
      const deletedWith = await deleteCollectionRow(db, id)
      await auditDeletion({ ...scope, db }, 'collection.deleted', name, { deletedWith })
    })
  })
}

export async function trySearch(org: Org, name: string, search: z.infer<typeof searchSchema>) {
  const collection = await collectionNamed(org, name)
  return searchCollection(org, collection, search, { signal: AbortSignal.timeout(MODEL_WAIT_MS) }).catch((error) => {
    if (!(error instanceof CallError)) throw error
    throw new ApiError(error.code === 'over-budget' ? 429 : 502, error.code, error.message)
  })
}
