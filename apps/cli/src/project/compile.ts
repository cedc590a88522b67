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
import { type AgentSource, type Finding, findingOf, isPinnedCopy, loadSources } from './sources.ts'

type Revision = { revision: number; document: AgentDocument }

/** `pinned` are the revisions that exports hold for their pins. */
export type Compiled = { documents: AgentDocument[]; pinned: Revision[]; findings: Finding[] }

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

const withPlaceOfVariables = (problem: Problem): Problem =>
  problem.variable
    ? { ...problem, message: `${problem.message} Files take their variables from ${CONFIG_NAME}.` }
    : problem

/** Checks the agents at these paths, first in the result, with those that they call from the project's other files. */
export function compileFiles(paths: string[], config: Config): Compiled {
  const { sources: given, findings } = loadSources(paths)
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
      others ??= loadSources(config.agents ? [config.agents] : paths.map(folderOf)).sources
      const found = others.find(({ slug }) => slug === agent)
      if (found) all.push(found)
      if (found) bySlug.set(agent, found)
    }
  }

  const drafts = new Map(
    [...(others ?? []), ...all].map((source) => [source, withHeldPins(source.raw, source.exported)]),
  )
  const pinned = revisionsIn([...given, ...all])
  const agents = [...drafts].map(([{ slug }, draftOverride]) => {
    const revisions = pinned.filter(({ document }) => document.slug === slug)
    return { slug, deployed: null, revisions, draftOverride }
  })
  const { knowledge, mcpServers } = config
  const models = ['simulated', ...Object.keys(config.models)]
  const compiler = new Compiler({
    agents,
    models,
    knowledge,
    mcpServers,
    secrets: Object.keys(config.secrets),
    secretsFile: CONFIG_NAME,
    variables: config.variables,
  })
  const documents = all.map((source) => {
    const { document, problems } = compiler.check(drafts.get(source))
    findings.push(...problems.map((problem) => findingOf(source, withPlaceOfVariables(problem))))
    return document
  })
  return { documents, pinned, findings }
}
