import type { OrgDb } from '../index.ts'
import { QUEUED } from './documents.ts'

/** What made some vectors: a model's name in Skein, and the provider's id that the name stood for then. */
export type Embedder = { name: string; modelId: string }

/** Documents whose vectors can be compared with each other. `ready` says that one of them claims to be up to date. */
export type VectorSpace = Embedder & { space: string; ready: boolean }

export const vectorSpaceOf = (collectionId: string, { modelId }: Embedder, dimensions: number) =>
  `${collectionId} ${dimensions} ${modelId}`

/** A collection has more than one while it is read again with another model, or after that has failed. */
export async function listVectorSpaces(db: OrgDb, collectionId: string): Promise<VectorSpace[]> {
  const groups = await db.collectionDocument.groupBy({
    by: ['vectorSpace', 'embeddingModel', 'embeddingModelId', 'status'],
    where: { collectionId, vectorSpace: { not: null } },
  })
  const spaces = new Map<string, VectorSpace>()
  for (const { vectorSpace, embeddingModel, embeddingModelId, status } of groups) {
    const space = vectorSpace ?? ''
    const ready = status === 'ready' || (spaces.get(space)?.ready ?? false)
    spaces.set(space, { space, name: embeddingModel ?? '', modelId: embeddingModelId ?? '', ready })
  }
  return [...spaces.values()]
}

/** Queues the documents of a space that are ready. One that failed waits for a person. */
export async function requeueVectorSpace(db: OrgDb, collectionId: string, space: string): Promise<void> {
  await db.collectionDocument.updateMany({ where: { collectionId, vectorSpace: space, status: 'ready' }, data: QUEUED })
}
