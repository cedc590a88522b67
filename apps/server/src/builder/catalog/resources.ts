// Models, knowledge, variables and secrets. Of these nothing shows that says where a call goes, or what it sends.
import { stringifyJson, typeOfVariable } from '@skein/flow'
import { registryOf } from '../../agents/registry/registry.ts'
import { secretsCatalog } from '../../resources/connections/references.ts'
import { getCollection, listCollections } from '../../resources/knowledge/collections.ts'
import { listModels } from '../../resources/models/service.ts'
import { shortened, typeInBrief } from '../types-in-brief.ts'
import type { Workspace } from '../workspace.ts'
import { type Entry, type Found, matching } from './entry.ts'

const MOST_DOCUMENTS = 20

export async function findModels({ scope }: Workspace, query: string): Promise<Found> {
  const entries = (await listModels(scope)).map(({ name, provider, model, listed, ...own }): Entry => {
    const [price, window] = [own.price ?? listed?.price, own.contextWindow ?? listed?.contextWindow]
    const facts = [
      provider === 'simulated' ? 'makes up its answers, for trying an agent out' : `${provider} ${model}`,
      price && `$${price.inputPerMTok} in and $${price.outputPerMTok} out per million tokens`,
      window && `reads ${window} tokens`,
    ]
    return { name, about: `${provider} ${model}`, brief: () => facts.filter(Boolean).join('; ') }
  })
  return { entries: await matching(entries, 'models llm', query) }
}

export async function findKnowledge({ scope }: Workspace, query: string): Promise<Found> {
  const entries = (await listCollections(scope)).map(({ name, ready, embeddingModel }): Entry => {
    const brief = () =>
      `${ready} ${ready === 1 ? 'document' : 'documents'}; searched by words${embeddingModel ? ' and meaning' : ''}`
    async function details() {
      const readable = (await getCollection(scope, name)).documents.filter(({ status }) => status === 'ready')
      return { has: brief(), newest: readable.slice(0, MOST_DOCUMENTS).map((one) => shortened(one.name, 100)) }
    }
    return { name, brief, details }
  })
  return { entries: await matching(entries, 'knowledge collections', query) }
}

export async function findVariables({ scope }: Workspace, query: string): Promise<Found> {
  const entries = Object.entries((await registryOf(scope)).variables).map(([name, value]) => ({
    name,
    brief: () => typeInBrief(typeOfVariable(value), 140),
    details: () => ({
      type: typeInBrief(typeOfVariable(value), 1000),
      valueAsJson: shortened(stringifyJson(value), 500),
    }),
  }))
  return { entries: await matching(entries, 'variables', query) }
}

export async function findSecrets({ scope }: Workspace, query: string): Promise<Found> {
  const { secrets = [] } = await secretsCatalog(scope)
  const entries = secrets.map((name) => ({ name, brief: () => `<<secret.${name}>>` }))
  return { entries: await matching(entries, 'secrets', query) }
}
