import {
  type AgentBundle,
  type AgentDocument,
  Compiler,
  type Fields,
  holdsPin,
  isEqual,
  mapPins,
  type Problem,
  readDocument,
  type Type,
} from '@skein/flow'
import type { Gathered } from '../folder/gather.ts'
import type { PinnedSource } from '../folder/read-files.ts'
import { CONFIG_NAME, type Config } from './config.ts'
import type { ConnectionCatalog } from './connections.ts'
import type { Finding } from './findings.ts'
import { type AgentSource, findingOf, isPinnedCopy } from './sources.ts'

type Shape = { inputs: Fields; outputs: Record<string, Type> }
type Revision = { revision: number; document: AgentDocument }

/** `pinned` are the revisions that files hold for pins. `shapes` are the agents' fields, by slug. */
export type Compiled = {
  documents: AgentDocument[]
  pinned: Revision[]
  shapes: Map<string, Shape>
  findings: Finding[]
}

export type FoundAgents = {
  /** Those that were asked for, and then those that they call. Each has its draft in `drafts`. */
  sources: AgentSource[]
  drafts: Map<AgentSource, unknown>
  pinned: Revision[]
  /** The pinned revisions that have files of their own. */
  pinnedSources: PinnedSource[]
  /** All that may run, as far as it can be read. */
  documents: AgentDocument[]
  findings: Finding[]
}

/** Files have no revisions, so a pin means the file as it is, unless the project holds what it stands for. */
const withHeldPins = (raw: unknown, holder: AgentBundle) =>
  mapPins(raw, (pin) => (holdsPin(holder, pin) ? pin.revision : undefined))

const revisionsIn = (holder: AgentBundle): Revision[] =>
  holder.pinned.map(({ revision, document }) => ({
    revision,
    document: readDocument(withHeldPins(document, holder)).document,
  }))

/** Exports that share a sub-agent each hold it, and one may hold it only as it pins it. */
function withoutSharedCopies(sources: AgentSource[]): AgentSource[] {
  const ranked = [...sources.filter((source) => !isPinnedCopy(source)), ...sources.filter(isPinnedCopy)]
  return sources.filter((source) => {
    const first = ranked.find(({ slug }) => slug === source.slug)
    return first === source || !source.exported || !(isPinnedCopy(source) || isEqual(source.raw, first?.raw))
  })
}

function withHint(problem: Problem): Problem {
  const lacking = problem.variable ? 'variables' : problem.code === 'unknown-connection' && 'connections'
  return lacking
    ? { ...problem, message: `${problem.message} Files take their ${lacking} from ${CONFIG_NAME}.` }
    : problem
}

export function agentsToCompile(gathered: Gathered): FoundAgents {
  const findings = [...gathered.findings]
  const sources = withoutSharedCopies(gathered.given.sources)
  const bySlug = new Map<string, AgentSource>()
  for (const source of sources) {
    const first = bySlug.get(source.slug)
    const message = `${source.slug} is also the slug of an agent in ${first?.file}`
    if (first && source.slug)
      findings.push(
        findingOf(source, { code: 'invalid-document', severity: 'error', agent: source.slug, path: ['slug'], message }),
      )
    else bySlug.set(source.slug, source)
  }

  const all = [...sources, ...gathered.called]
  const held = { agents: [], pinned: gathered.pinned.map(({ revision, raw }) => ({ revision, document: raw })) }
  const drafts = new Map(
    [...all, ...gathered.pinned].map((source) => [source, withHeldPins(source.raw, source.exported ?? held)]),
  )
  const holders = new Set([...gathered.given.sources, ...all].flatMap(({ exported }) => exported ?? []))
  const pinned = [...holders, held].flatMap(revisionsIn)
  const documents = [...all.map(({ raw }) => readDocument(raw).document), ...pinned.map(({ document }) => document)]
  return { sources: all, drafts, pinned, pinnedSources: gathered.pinned, documents, findings }
}

export function compileAgents(found: FoundAgents, config: Config, ofConnections: ConnectionCatalog): Compiled {
  const { sources, drafts, pinned } = found
  const findings = [...found.findings]
  const draftOf = new Map(sources.map((source) => [source.slug, drafts.get(source)]))
  const agents = [...new Set([...draftOf.keys(), ...pinned.map(({ document }) => document.slug)])].map((slug) => {
    const revisions = pinned.filter(({ document }) => document.slug === slug)
    return { slug, deployed: null, revisions, draftOverride: draftOf.get(slug) }
  })
  const models = ['simulated', ...Object.keys(config.models)]
  const compiler = new Compiler({
    agents,
    models,
    knowledge: config.knowledge,
    ...ofConnections,
    secrets: Object.keys(config.secrets),
    secretsFile: CONFIG_NAME,
    variables: config.variables,
  })
  function check(source: AgentSource, asPinned: boolean) {
    const checked = compiler.check(drafts.get(source), { asPinned })
    findings.push(...checked.problems.map((problem) => findingOf(source, withHint(problem))))
    return checked
  }
  const checked = sources.map((source) => check(source, false))
  for (const source of found.pinnedSources) check(source, true)
  const shapes = new Map(
    checked.map(({ document, inputs, outputs }) => [document.slug, { inputs, outputs: outputs.fields ?? {} }]),
  )
  return { documents: checked.map(({ document }) => document), pinned, shapes, findings }
}
