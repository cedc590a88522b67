import { type JsonObject, parseJson } from '@skein/flow'
import { DocumentRepository, documentText } from '@skein/store/agents'
import { FRESH_DOCUMENT_MS } from '@skein/store/retention'
import { LRUCache } from 'lru-cache'
import type { OrgHandle } from '../../platform/org-handles.ts'

const CACHED_CHARACTERS = 16_000_000

/** Retention may delete a set that no run names once it is no longer fresh, so it is stored again well before that. */
const STORE_AGAIN_MS = FRESH_DOCUMENT_MS / 4

/** The values of variables that runs started with. Each set is stored once, by its content, among the documents. */
export class VariableSets {
  /** Runs with the same values share one object. */
  private readonly recent = new LRUCache<string, JsonObject>({ maxSize: CACHED_CHARACTERS })
  private readonly stored = new WeakMap<JsonObject, { hash: string; at: number }>()

  /** Gives the hash. Hand in the same object each time: while it is fresh, this then neither hashes nor writes. */
  async keep(org: OrgHandle, values: JsonObject): Promise<string> {
    const [known, at] = [this.stored.get(values), Date.now()]
    if (known && at - known.at < STORE_AGAIN_MS) return known.hash
    const { hash, text } = documentText(values)
    await new DocumentRepository(org.db).put([{ hash, text }])
    this.stored.set(values, { hash, at })
    return hash
  }

  async load(org: OrgHandle, hash: string): Promise<JsonObject> {
    const key = `${org.id}/${hash}`
    const known = this.recent.get(key)
    if (known) return known
    const text = await new DocumentRepository(org.db).get(hash)
    const values = parseJson<JsonObject>(text)
    this.recent.set(key, values, { size: text.length })
    return values
  }
}
