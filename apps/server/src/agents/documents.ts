import { type AgentDocument, parseJson, stringifyJson } from '@skein/flow'
import { DocumentRepository } from '@skein/store/agents'
import { LRUCache } from 'lru-cache'
import { type Org, perApp } from '../base/app.ts'

const CACHED_CHARACTERS = 32_000_000

/** While a hash stays here it gives the same object, so the document's plan is compiled once. */
const cache = perApp(() => new LRUCache<string, AgentDocument>({ maxSize: CACHED_CHARACTERS }))

function remember(org: Org, hash: string, text: string): AgentDocument {
  const key = `${org.id}/${hash}`
  const document = cache(org.app).get(key) ?? (parseJson(text) as AgentDocument)
  cache(org.app).set(key, document, { size: text.length })
  return document
}

export async function loadDocument(org: Org, hash: string): Promise<AgentDocument> {
  return cache(org.app).get(`${org.id}/${hash}`) ?? remember(org, hash, await new DocumentRepository(org.db).get(hash))
}

/** Keeps a draft as it is now, for a run that must outlive further edits. Gives its hash. */
export async function keepDocument(org: Org, document: AgentDocument): Promise<string> {
  const text = stringifyJson(document)
  // Even if it is in the cache: retention may have deleted it since.
  const hash = await new DocumentRepository(org.db).put(text)
  remember(org, hash, text)
  return hash
}
