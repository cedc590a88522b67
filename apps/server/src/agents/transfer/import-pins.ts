import { pauseIfDue } from '@skein/engine'
import { type AgentDocument, callsIn, type JsonObject, mapPins, readDocument } from '@skein/flow'
import type { Org } from '../context.ts'
import { differsBeyondLayout } from '../registry/drafts.ts'
import { Registry } from '../registry/registry.ts'

/** A revision's document. In an import, `revision` is its number where it was exported. */
export type RevisionDocument = { slug: string; revision: number; document: JsonObject }

/**
 * A pin of an import, which is revision `here` afterwards. Its document was `found` among this organization's
 * revisions, or is `added` as one. If the import does not hold it, the number is `unchecked` or `missing` here.
 */
export type ImportedPin = {
  agent: string
  revision: number
  here: number
  fate: 'found' | 'added' | 'unchecked' | 'missing'
}

export const pinKey = (agent: string, revision: number) => `${agent}/${revision}`

/** The registry as it will be with revisions that are not stored yet, so that an import is checked before it writes. */
class RegistryWithAdded extends Registry {
  readonly #added: Map<string, JsonObject>

  constructor(org: Org, registry: Registry, added: readonly RevisionDocument[]) {
    const agents = new Map(registry.agents)
    for (const { slug, revision } of added) {
      const agent = agents.get(slug) ?? {
        slug,
        deployed: null,
        canary: null,
        canaryPercent: null,
        hashes: [],
        highest: 0,
      }
      const hashes = new Map(agent.hashes).set(revision, 'not stored')
      agents.set(slug, { ...agent, hashes, highest: Math.max(agent.highest, revision) })
    }
    super(org.app.documents, org, agents, registry.variables)
    this.#added = new Map(added.map(({ slug, revision, document }) => [pinKey(slug, revision), document]))
  }

  override async document(slug: string, revision: number): Promise<AgentDocument> {
    const added = this.#added.get(pinKey(slug, revision))
    return added ? (added as AgentDocument) : super.document(slug, revision)
  }
}

/** Gives each pin of `callers`, and of what they pin, the number under which its document runs here. */
export async function placePins(
  org: Org,
  registry: Registry,
  callers: JsonObject[],
  carried: Map<string, RevisionDocument>,
) {
  const importedPins = new Map<string, ImportedPin>()
  const added: RevisionDocument[] = []
  const begun = new Set<string>()
  const highest = new Map<string, number>()
  const repin = (document: JsonObject) =>
    mapPins(document, ({ agent, revision }) => importedPins.get(pinKey(agent, revision))?.here ?? revision)

  function numberAnew(agent: string, revision: number): ImportedPin {
    const here = (highest.get(agent) ?? registry.agents.get(agent)?.highest ?? 0) + 1
    highest.set(agent, here)
    return { agent, revision, here, fate: 'added' }
  }

  async function findEqual(agent: string, revision: number, document: JsonObject): Promise<ImportedPin | undefined> {
    const numbers = [...(registry.agents.get(agent)?.hashes.keys() ?? [])].sort((a, b) => b - a)
    for (const here of numbers.includes(revision) ? [revision, ...numbers] : numbers) {
      if (!differsBeyondLayout(await registry.document(agent, here), document))
        return { agent, revision, here, fate: 'found' }
    }
    const equalAdded = added.find((one) => one.slug === agent && !differsBeyondLayout(one.document, document))
    return equalAdded && { agent, revision, here: equalAdded.revision, fate: 'added' }
  }

  async function place(agent: string, revision: number): Promise<void> {
    const key = pinKey(agent, revision)
    const source = carried.get(key)
    if (importedPins.has(key)) return
    if (!source) {
      const fate = registry.agents.get(agent)?.hashes.has(revision) ? 'unchecked' : 'missing'
      return void importedPins.set(key, { agent, revision, here: revision, fate })
    }
    // Revisions that pin each other in a ring need their numbers before their documents are known.
    if (begun.has(key)) return void importedPins.set(key, numberAnew(agent, revision))
    begun.add(key)
    // A document is compared with its own pins already in this organization's numbers.
    await placeAll(source.document)
    const document = repin(source.document)
    const equal = importedPins.has(key) ? undefined : await findEqual(agent, revision, document)
    const pin = equal ?? importedPins.get(key) ?? numberAnew(agent, revision)
    importedPins.set(key, pin)
    if (!equal) added.push({ slug: agent, revision: pin.here, document })
  }

  async function placeAll(caller: JsonObject): Promise<void> {
    await pauseIfDue()
    for (const { agent, revision } of callsIn(readDocument(caller, org.app.settings.limits).document)) {
      if (revision !== undefined) await place(agent, revision)
    }
  }

  for (const caller of callers) await placeAll(caller)
  return { pins: [...importedPins.values()], added, repin, registry: new RegistryWithAdded(org, registry, added) }
}
