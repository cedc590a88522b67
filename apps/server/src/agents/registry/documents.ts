import { inBatches } from '@skein/engine'
import { type AgentDocument, parseJson } from '@skein/flow'
import { DocumentRepository, documentText } from '@skein/store/agents'
import { LRUCache } from 'lru-cache'
import type { OrgHandle } from '../../platform/org-handles.ts'

const CACHED_CHARACTERS = 32_000_000
const READ_AT_ONCE = 100

/** Agent documents by the hash of their content. */
export class Documents {
  /** While a hash stays here it gives the same object, so the document's plan is compiled once. */
  private readonly recent = new LRUCache<string, AgentDocument>({ maxSize: CACHED_CHARACTERS })

  async load(org: OrgHandle, hash: string): Promise<AgentDocument> {
    return (
      this.recent.get(`${org.id}/${hash}`) ?? this.remember(org, hash, await new DocumentRepository(org.db).get(hash))
    )
  }

  /** Saves `load` a query for each. */
  async preload(org: OrgHandle, hashes: readonly string[]): Promise<void> {
    const missing = hashes.filter((hash) => !this.recent.has(`${org.id}/${hash}`))
    for await (const some of inBatches(missing, READ_AT_ONCE)) {
      for (const { hash, text } of await new DocumentRepository(org.db).getAll(some)) this.remember(org, hash, text)
    }
  }

  /** Keeps a draft as it is now, for a run that must outlive further edits. Gives its hash. */
  async keep(org: OrgHandle, document: AgentDocument): Promise<string> {
    const { hash, text } = documentText(document)
    // Even if it is in the cache: retention may have deleted it since.
    await new DocumentRepository(org.db).put([{ hash, text }])
    this.remember(org, hash, text)
    return hash
  }

  private remember(org: OrgHandle, hash: string, text: string): AgentDocument {
    const key = `${org.id}/${hash}`
    const document = this.recent.get(key) ?? (parseJson(text) as AgentDocument)
    this.recent.set(key, document, { size: text.length })
    return document
  }
}
