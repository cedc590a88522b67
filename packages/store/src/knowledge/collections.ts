import { deleteFile } from '../files/index.ts'
import { newId, type OrgDb } from '../index.ts'
import { QUEUED } from './documents.ts'

export type CollectionRow = { id: string; name: string; embeddingModel: string | null }

const select = { id: true, name: true, embeddingModel: true } as const

export function listCollectionRows(db: OrgDb): Promise<CollectionRow[]> {
  return db.collection.findMany({ select, orderBy: { name: 'asc' } })
}

export function findCollectionRow(db: OrgDb, name: string): Promise<CollectionRow | null> {
  return db.collection.findFirst({ where: { name }, select })
}

/** How many documents each collection has of each status, and their passages that can be found. */
export async function countDocuments(db: OrgDb) {
  const groups = await db.collectionDocument.groupBy({
    by: ['collectionId', 'status'],
    _count: true,
    _sum: { searchable: true },
  })
  return groups.map(({ collectionId, status, _count, _sum }) => ({
    collectionId,
    status,
    documents: _count,
    passages: _sum.searchable ?? 0,
  }))
}

/** Another embedding model queues every document to be read again. */
export function saveCollectionRow(db: OrgDb, name: string, embeddingModel: string | null): Promise<void> {
  return db.transaction(async (tx) => {
    const before = await findCollectionRow(tx, name)
    if (!before) await tx.collection.create({ data: { id: newId('col'), orgId: tx.orgId, name, embeddingModel } })
    else if (before.embeddingModel !== embeddingModel) {
      await tx.collection.updateMany({ where: { id: before.id }, data: { embeddingModel } })
      await requeueCollection(tx, before.id)
    }
  })
}

/** Each document keeps its passages until it has been read to the end. */
export async function requeueCollection(db: OrgDb, collectionId: string): Promise<void> {
  await db.collectionDocument.updateMany({ where: { collectionId }, data: QUEUED })
}

export function deleteCollectionRow(db: OrgDb, id: string): Promise<{ documents: number; passages: number }> {
  return db.transaction(async (tx) => {
    const documents = await tx.collectionDocument.findMany({
      where: { collectionId: id },
      select: { fileId: true, searchable: true },
    })
    await tx.collection.deleteMany({ where: { id } })
    for (const { fileId } of documents) await deleteFile(tx, fileId)
    return { documents: documents.length, passages: documents.reduce((sum, one) => sum + (one.searchable ?? 0), 0) }
  })
}
