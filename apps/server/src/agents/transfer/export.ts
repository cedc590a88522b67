import { mapInSlices, pauseIfDue } from '@skein/engine'
import { callsIn, MOST_YAML_CHARACTERS, readDocument } from '@skein/flow'
import { DRAFT } from '@skein/store/agents'
import * as z from 'zod'
import { reachable, requireAgents } from '../../access/rights/permissions.ts'
import type { Named } from '../../platform/dependency.ts'
import { notFound } from '../../platform/errors.ts'
import type { Scope } from '../context.ts'
import { dependencyIndex } from '../dependents/dependency-index.ts'
import { shownAmong } from '../dependents/shown.ts'
import { findAgent } from '../registry/drafts.ts'
import { registryOf } from '../registry/registry.ts'
import { textsOf, type Version } from '../registry/yaml.ts'
import { type Bundle, type LeftOut, PARTS, type PartName } from './bundle.ts'
import { exportConnections } from './connections/export.ts'
import type { ExportedParts } from './part.ts'

const listSchema = z.string().transform((text) => text.split(',').filter(Boolean))

export const partsSchema = listSchema
  .pipe(z.array(z.enum(PARTS)))
  .optional()
  .describe(`Which of ${PARTS.join(', ')} it holds, with commas between them. Left out, all`)

export const exportQuerySchema = z.object({
  agents: listSchema.optional().describe('Slugs, with commas between them. Left out, all'),
  from: z
    .enum(['draft', 'deployed'])
    .default('draft')
    .describe('Of these agents. Others that they call are taken as deployed'),
  parts: partsSchema,
})

type Root = { slug: string; revision?: number | null }
type Options = { subAgents?: boolean; parts?: readonly PartName[] }

/**
 * `agents` has the roots first, then one document for each that they call at any distance: as deployed, or its draft if
 * it never was, or as pinned if no call follows the deployed one. `pinned` has what each pin stands for, since its
 * number means nothing elsewhere. An agent that only pins reach comes without its triggers, datasets and gate.
 */
async function bundleOf(scope: Scope, roots: Root[], { subAgents, parts = PARTS }: Options): Promise<Bundle> {
  const registry = await registryOf(scope)
  const read = async (agent: string, revision: number | null | undefined): Promise<unknown> =>
    revision ? registry.document(agent, revision) : (await findAgent(scope, agent)).draft
  const agents = new Map(
    await mapInSlices(roots, async ({ slug, revision }) => [slug, await read(slug, revision)] as const),
  )
  const reached = new Map(agents)
  const takenAt = new Map(roots.map(({ slug, revision }) => [slug, revision]))
  const pins: Version[] = []
  const documentOf = (raw: unknown) => readDocument(raw, scope.app.settings.limits).document
  for (const caller of subAgents === false ? [] : reached.values()) {
    await pauseIfDue()
    for (const { agent, revision } of callsIn(documentOf(caller))) {
      const callee = registry.agents.get(agent)
      const pin = revision && callee?.hashes.has(revision) ? revision : undefined
      const key = pin ? `${agent}/${pin}` : agent
      if (!callee || reached.has(key)) continue
      const document = await read(agent, pin ?? callee.deployed)
      reached.set(key, document)
      await pauseIfDue()
      if (pin) pins.push({ slug: agent, revision: pin, document })
      if (pin && agents.has(agent)) continue
      agents.set(agent, document)
      takenAt.set(agent, pin ?? callee.deployed)
    }
  }
  requireAgents(scope.actor, agents.keys())
  const pinned = pins.map(({ revision, document }) => ({ revision, document }))
  const own = [...agents].map(([slug, document]) => ({ slug, revision: takenAt.get(slug) ?? DRAFT, document }))
  const yaml = await yamlOfBundle(scope, own, pins)
  const bundle: Bundle = {
    agents: [...agents.values()],
    ...(pinned.length > 0 && { pinned }),
    ...(yaml.length > 0 && { yaml }),
  }
  if (parts.length === 0) return bundle

  const documents = new Map(await mapInSlices([...reached], ([key, raw]) => [key, documentOf(raw)] as const))
  const owners = new Map([...documents].filter(([key]) => agents.has(key)))
  const leftOut = await leftWithPinned(
    scope,
    [...agents.keys()].filter((slug) => !owners.has(slug)),
  )
  const readers: ExportedParts = Object.assign(
    {},
    ...scope.app.bundleParts.map((part) => part.export(scope, owners, leftOut)),
  )
  readers.connections = () => exportConnections(scope, [...documents.values()], [...owners.keys()], leftOut)
  for (const name of PARTS.filter((one) => parts.includes(one))) {
    const items = await readers[name]?.()
    if (items?.length) Object.assign(bundle, { [name]: items })
  }
  return { ...bundle, ...(leftOut.length > 0 && { leftOut }) }
}

async function yamlOfBundle(scope: Scope, agents: Version[], pins: Version[]) {
  const all = [...agents, ...pins]
  const texts = await textsOf(scope, all)
  return all.flatMap(({ slug, revision }, i) => {
    const text = texts[i]
    // One that has outgrown the limit would get the import refused.
    if (text === undefined || text.length > MOST_YAML_CHARACTERS) return []
    return { agent: slug, ...(i >= agents.length && { revision }), text }
  })
}

async function leftWithPinned(scope: Scope, slugs: string[]): Promise<LeftOut[]> {
  if (slugs.length === 0) return []
  const owners = new Set((await mapInSlices(scope.app.bundleParts, (part) => part.owners(scope))).flat())
  const message = 'It is only pinned, so its triggers, datasets and gate stay here. Export it too to carry them'
  return slugs.filter((slug) => owners.has(slug)).map((name) => ({ kind: 'agent', name, message }))
}

export function exportAgent(scope: Scope, slug: string, { revision, ...options }: Options & { revision?: number }) {
  return bundleOf(scope, [{ slug, revision }], options)
}

/**
 * A program of an earlier release hands this to an import without knowing of its parts, and they must not get that
 * import refused. One that names `parts` knows of them.
 */
export async function exportForAnyProgram(scope: Scope, slug: string, options: Options & { revision?: number }) {
  const bundle = await exportAgent(scope, slug, options)
  return !options.parts && PARTS.some((name) => bundle[name]) ? { ...bundle, partsOptional: true } : bundle
}

export async function exportAgents(scope: Scope, { agents, from, parts }: z.infer<typeof exportQuerySchema>) {
  requireAgents(scope.actor, agents ?? [])
  const registry = await registryOf(scope)
  const all = reachable(scope.actor, [...registry.agents.values()]).filter(
    ({ deployed }) => from === 'draft' || deployed,
  )
  const roots = [...new Set(agents ?? all.map(({ slug }) => slug).sort())].map((slug): Root => {
    const { deployed } = registry.agent(slug)
    if (from === 'deployed' && !deployed) throw notFound(`${slug} is not deployed`)
    return { slug, revision: from === 'deployed' ? deployed : null }
  })
  const bundle = await bundleOf(scope, roots, { parts })
  // An import would otherwise take one that is also pinned for the pin's sake alone.
  return bundle.pinned && roots.length > 1 ? { ...bundle, wanted: roots.map((_, index) => index) } : bundle
}

/** The export, with what it names and does not hold (`needs`), and what belongs to its agents and stays here. */
export async function previewExport(scope: Scope, slug: string, parts?: PartName[]) {
  const bundle = await exportAgent(scope, slug, { parts })
  const read = (raw: unknown) => readDocument(raw, scope.app.settings.limits).document
  const agents = await mapInSlices(bundle.agents, read)
  const pinned = await mapInSlices(bundle.pinned ?? [], ({ revision, document }) => ({
    revision,
    document: read(document),
  }))
  const slugs = [slug, ...agents.slice(1).map((document) => document.slug)]

  const index = await dependencyIndex(scope)
  const needs = new Map<string, Named>()
  const whole = (bundle.connections ?? []).filter(
    ({ name }) => !bundle.leftOut?.some((one) => one.kind === 'connection' && one.name === name),
  )
  const held = new Set([...slugs.map((name) => `agent/${name}`), ...whole.map(({ name }) => `connection/${name}`)])
  const documents = [...agents, ...pinned.map(({ document }) => document)]
  const ofAgents = (await mapInSlices(documents, (one) => index.neededBy(one))).flat()
  for (const named of [...ofAgents, ...slugs.flatMap((agent) => index.neededByPartsOf(agent))]) {
    const isHeld = named.kind === 'dataset' || held.has(`${named.kind}/${named.name}`)
    if (named.name && !isHeld) needs.set(`${named.kind}/${named.name}`, named)
  }
  const carried = [...(bundle.triggers ?? []), ...(bundle.datasets ?? [])].map(({ agent, name }) => `${agent}/${name}`)
  carried.push(...(bundle.gates ?? []).map(({ agent }) => `${agent}/${agent}`))
  const staying = slugs
    .flatMap((name) => shownAmong(scope, index.dependentsOf({ kind: 'agent', name })))
    .filter((one) => one.kind !== 'agent' && !('agent' in one && carried.includes(`${one.agent}/${one.name}`)))
  return {
    bundle,
    slugs,
    pins: pinned.map(({ revision, document }) => ({ agent: document.slug, revision })),
    needs: [...needs.values()],
    staying,
  }
}
