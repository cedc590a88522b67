import { statSync } from 'node:fs'
import { dirname } from 'node:path'
import {
  type AgentBundle,
  type AgentDocument,
  Compiler,
  callsIn,
  holdsPin,
  isEqual,
  mapPins,
  type Problem,
  readDocument,
} from '@skein/flow'
import { CONFIG_NAME, type Config } from './config.ts'
import type { ConnectionCatalog } from './connections.ts'
import { type AgentSource, type Finding, findingOf, isPinnedCopy, loadSources } from './sources.ts'

type Revision = { revision: number; document: AgentDocument }

/** `pinned` are the revisions that exports hold for their pins. */
export type Compiled = { documents: AgentDocument[]; pinned: Revision[]; findings: Finding[] }

export type FoundAgents = {
  /** Those that were asked for, and then those that they call. Each has its draft, which `drafts` holds for others too. */
  sources: AgentSource[]
  drafts: Map<AgentSource, unknown>
  pinned: Revision[]
  /** All that may run, as far as it can be read. */
  documents: AgentDocument[]
  findings: Finding[]
}

export const folderOf = (path: string) =>
  statSync(path, { throwIfNoEntry: false })?.isDirectory() ? path : dirname(path)

/** Files have no revisions, so a pin means the file as it is, unless its export holds what it stands for. */
const withHeldPins = (raw: unknown, exported: AgentBundle | undefined) =>
  mapPins(raw, (pin) => (exported && holdsPin(exported, pin) ? pin.revision : undefined))

function revisionsIn(sources: AgentSource[]): Revision[] {
  return [...new Set(sources.flatMap(({ exported }) => exported ?? []))].flatMap((exported) =>
    exported.pinned.map(({ revision, document }) => ({
      revision,
      document: readDocument(withHeldPins(document, exported)).document,
    })),
  )
}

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

/** The agents at these paths, with those that they call from the project's other files. */
export function findAgents(paths: string[], config: Config): FoundAgents {
  const { sources: given, findings } = loadSources(paths, config)
  const sources = withoutSharedCopies(given)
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

  let others: AgentSource[] | undefined
  const all = [...sources]
  for (const { raw } of all) {
    for (const { agent } of callsIn(readDocument(raw).document)) {
      if (bySlug.has(agent)) continue
      others ??= loadSources(config.agents ? [config.agents] : paths.map(folderOf), config).sources
      const found = others.find(({ slug }) => slug === agent)
      if (found) all.push(found)
      if (found) bySlug.set(agent, found)
    }
  }

  const drafts = new Map(
    [...(others ?? []), ...all].map((source) => [source, withHeldPins(source.raw, source.exported)]),
  )
  const pinned = revisionsIn([...given, ...all])
  const documents = [...all.map(({ raw }) => readDocument(raw).document), ...pinned.map(({ document }) => document)]
  return { sources: all, drafts, pinned, documents, findings }
}

export function compileAgents(found: FoundAgents, config: Config, ofConnections: ConnectionCatalog): Compiled {
  const { sources, drafts, pinned } = found
  const findings = [...found.findings]
  const agents = [...drafts].map(([{ slug }, draftOverride]) => {
    const revisions = pinned.filter(({ document }) => document.slug === slug)
    return { slug, deployed: null, revisions, draftOverride }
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
  const documents = sources.map((source) => {
    const { document, problems } = compiler.check(drafts.get(source))
    findings.push(...problems.map((problem) => findingOf(source, withHint(problem))))
    return document
  })
  return { documents, pinned, findings }
}
