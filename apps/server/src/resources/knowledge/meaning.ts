import { CallError, type TrackEmbedding } from '@skein/engine'
import type { CollectionRow, VectorSpace } from '@skein/store/knowledge'
import type { Org } from '../context.ts'

const EMBEDDED_CHARACTERS = 4_000
const EARLIER_MODEL_WAIT_MS = 10_000

/** A search has `track` if it is part of a run. */
export type SearchCall = { signal: AbortSignal; track?: TrackEmbedding }

/**
 * Gives the query as a vector for a space, made by the model that made the space. There is none if that is an earlier
 * model which is gone or does not answer. Each model is asked once.
 */
export function queryEmbedder(org: Org, current: string, query: string, { signal, track }: SearchCall) {
  const vectors = new Map<string, Promise<number[] | undefined>>()
  const texts = [query.slice(0, EMBEDDED_CHARACTERS)]

  async function ask(name: string, until: AbortSignal): Promise<number[] | undefined> {
    const { models } = org.app
    const asked = track
      ? track(name, (onBill) => models.embed(org, name, texts, until, onBill))
      : models.embed(org, name, texts, until)
    return (await asked)[0]
  }

  async function embed(name: string): Promise<number[] | undefined> {
    if (name === current) return ask(name, signal)
    const timeout = AbortSignal.timeout(EARLIER_MODEL_WAIT_MS)
    try {
      return await ask(name, AbortSignal.any([signal, timeout]))
    } catch (error) {
      // It may be why the collection was given another.
      if (!signal.aborted && (error instanceof CallError || timeout.aborted)) return undefined
      throw error
    }
  }

  return async ({ name: earlier, modelId }: VectorSpace) => {
    const name = (await org.app.models.providerIdOf(org, current)) === modelId ? current : earlier
    if ((await org.app.models.providerIdOf(org, name)) !== modelId) return undefined
    if (!vectors.has(name)) vectors.set(name, embed(name))
    return vectors.get(name)
  }
}

/** The spaces of documents that count as ready, though their model's name has since been pointed at another model. */
export async function outdatedSpaces(org: Org, { embeddingModel }: CollectionRow, spaces: VectorSpace[]) {
  const modelId = embeddingModel === null ? undefined : await org.app.models.providerIdOf(org, embeddingModel)
  return spaces.filter((space) => modelId !== undefined && space.ready && space.modelId !== modelId)
}
