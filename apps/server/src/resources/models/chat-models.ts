import type { Org } from '../context.ts'
import { modelsOfCollections } from '../knowledge/dependents.ts'
import { listModels } from './service.ts'

/** A model's settings do not say what it is for. One that embeds is known by its use, or by its provider's name for it. */
export async function chatModels(org: Org) {
  const embedding = new Set((await modelsOfCollections(org)).map(({ on }) => on.name))
  return (await listModels(org)).filter(
    ({ name, provider, model }) => provider === 'simulated' || !(embedding.has(name) || /embed/i.test(model)),
  )
}
