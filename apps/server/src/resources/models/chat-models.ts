import type { Org } from '../context.ts'
import { modelsOfCollections } from '../knowledge/dependents.ts'
import { listModels } from './service.ts'

export const isNamedForEmbedding = ({ provider, model = '' }: { provider: string; model?: string }) =>
  provider !== 'simulated' && /embed/i.test(model)

/** A model's settings do not say what it is for. One that embeds is known by its use, or by its provider's name for it. */
export async function chatModels(org: Org) {
  const embedding = new Set((await modelsOfCollections(org)).map(({ on }) => on.name))
  return (await listModels(org)).filter(
    (one) => one.provider === 'simulated' || !(embedding.has(one.name) || isNamedForEmbedding(one)),
  )
}
