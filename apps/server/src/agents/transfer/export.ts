import { mapInSlices, pauseIfDue } from '@skein/engine'
import { callsIn, readDocument } from '@skein/flow'
import { requireAgents } from '../../access/rights/permissions.ts'
import type { Dependent, Named } from '../../platform/dependency.ts'
import type { Scope } from '../context.ts'
import { dependencyIndex } from '../dependents/dependency-index.ts'
import { shownAmong } from '../dependents/shown.ts'
import { findAgent } from '../registry/drafts.ts'
import { registryOf } from '../registry/registry.ts'

type Options = { revision?: number; subAgents?: boolean }

/**
 * `agents` has the agent first, then one document for each that it calls at any distance: as deployed, or its draft if
 * it never was, or as pinned if no call follows the deployed one. `pinned` has what each pin stands for, since its
 * number means nothing elsewhere.
 */
export async function exportAgent(scope: Scope, slug: string, options: Options) {
  const registry = await registryOf(scope)
  const read = async (agent: string, revision: number | null | undefined): Promise<unknown> =>
    revision ? registry.document(agent, revision) : (await findAgent(scope, agent)).draft
  const root = await read(slug, options.revision)
  const agents = new Map([[slug, root]])
  const reached = new Map([[slug, root]])
  const pinned: { revision: number; document: unknown }[] = []
  for (const caller of options.subAgents === false ? [] : reached.values()) {
    await pauseIfDue()
    for (const { agent, revision } of callsIn(readDocument(caller, scope.app.settings.limits).document)) {
      const callee = registry.agents.get(agent)
      const pin = revision && callee?.hashes.has(revision) ? revision : undefined
      const key = pin ? `${agent}/${pin}` : agent
      if (!callee || reached.has(key)) continue
      const document = await read(agent, pin ?? callee.deployed)
      reached.set(key, document)
      await pauseIfDue()
      if (pin) pinned.push({ revision: pin, document })
      if (!pin || !agents.has(agent)) agents.set(agent, document)
    }
  }
  requireAgents(scope.actor, agents.keys())
  return { agents: [...agents.values()], ...(pinned.length > 0 && { pinned }) }
}

/** The export, with what it names and does not hold (`needs`), and what belongs to its agents and stays here. */
export async function previewExport(scope: Scope, slug: string) {
  const bundle = await exportAgent(scope, slug, {})
  const read = (raw: unknown) => readDocument(raw, scope.app.settings.limits).document
  const agents = await mapInSlices(bundle.agents, read)
  const pinned = await mapInSlices(bundle.pinned ?? [], ({ revision, document }) => ({
    revision,
    document: read(document),
  }))
  const slugs = [slug, ...agents.slice(1).map((document) => document.slug)]

  const index = await dependencyIndex(scope)
  const needs = new Map<string, Named>()
  const held = new Set(slugs)
  const documents = [...agents, ...pinned.map(({ document }) => document)]
  for (const named of (await mapInSlices(documents, (one) => index.neededBy(one))).flat()) {
    const isHeld = named.kind === 'agent' && held.has(named.name)
    if (named.name && !isHeld) needs.set(`${named.kind}/${named.name}`, named)
  }
  const staying: Dependent[] = slugs
    .flatMap((name) => shownAmong(scope, index.dependentsOf({ kind: 'agent', name })))
    .filter(({ kind }) => kind !== 'agent')
  return {
    bundle,
    slugs,
    pins: pinned.map(({ revision, document }) => ({ agent: document.slug, revision })),
    needs: [...needs.values()],
    staying,
  }
}
