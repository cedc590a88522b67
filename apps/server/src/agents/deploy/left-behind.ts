import { pauseIfDue } from '@skein/engine'
import {
  type AgentDocument,
  allSteps,
  type Catalog,
  groupsAround,
  isLooping,
  keptBy,
  namesByOriginal,
  originalName,
  type Problem,
  planOf,
  presentName,
  type RenamedPart,
  toolNames,
  toolsOf,
} from '@skein/flow'
import { stepNames } from '@skein/flow/edit'
import { stepPathsOf, withDrafts } from '@skein/flow/refactor'
import type { Org } from '../context.ts'
import { type DependencyIndex, dependencyIndex } from '../dependents/dependency-index.ts'
import { deployedDocument, draftDocument, namesUsedIn } from '../dependents/names.ts'
import { registryOf } from '../registry/registry.ts'
import { lostExpectations } from './lost-expectations.ts'
import { lostPaths } from './lost-paths.ts'

const NOUNS: Record<RenamedPart, string> = { inputs: 'input', outputs: 'output', steps: 'step' }

/** `gone` is from the original names to the deployed ones. `advice` is for what looks like a rename in the text. */
function changeOf(part: RenamedPart, deployed: AgentDocument, next: AgentDocument) {
  const [before, after] = [namesByOriginal(deployed, part), namesByOriginal(next, part)]
  const gone = new Map([...before].filter(([original]) => !after.has(original)))
  const added = [...after].flatMap(([original, name]) => (name === original && !before.has(name) ? name : []))
  const advice = (original: string) => {
    if (added.length === 0) return ''
    const entry = `${added.length === 1 ? added[0] : 'NEW_NAME'}: ${original}`
    return ` If ${gone.get(original)} was renamed, add originalNames: { ${part}: { ${entry} } } to the agent.`
  }
  return { gone, advice }
}

/** A step may keep its name and gain a note, when a rename is noted only after it was deployed. */
function lostHistory(step: string, next: AgentDocument): string {
  const original = originalName(next, 'steps', step)
  return original === step
    ? `No step would go on with the conversations of the step ${step}.`
    : `The step ${step} would go on with the conversations of ${original}, in place of any that it has had until now.`
}

/** A model step has no history while it, or a group around it, loops. By original name. */
function conversingIn(document: AgentDocument) {
  const conversing = planOf(document).all.filter(({ step }) => keptBy(step).includes('history'))
  return conversing.map((planned) => ({
    name: planned.step.name,
    original: originalName(document, 'steps', planned.step.name),
    loop: [planned, ...groupsAround(planned)].find(({ step }) => isLooping(step))?.step.name,
  }))
}

function historiesInNewLoops({ deployed, next }: Replacement): string[] {
  const goingOn = new Set(conversingIn(deployed).flatMap(({ original, loop }) => (loop ? [] : original)))
  return conversingIn(next)
    .filter(({ original, loop }) => loop && goingOn.has(original))
    .map(({ name, loop }) => `The step ${name} would run in the loop of ${loop}, where it has no history.`)
}

const toolsIn = (document: AgentDocument) => allSteps(document).flatMap(toolsOf).flatMap(toolNames)

/** A revision and the one that would replace it. `extracted` are the steps that only then would be a sub-agent's. */
type Replacement = { deployed: AgentDocument; next: AgentDocument; extracted: Set<string> }

/** A case may name a tool, or a step of a sub-agent. `originalNames` does not carry those along. */
async function lostCalls(
  org: Org,
  index: DependencyIndex,
  { deployed, next, extracted }: Replacement,
): Promise<string[]> {
  const kept = new Set([...toolsIn(next), ...stepNames(next), ...extracted])
  const isGone = (name: string) => !kept.has(name)
  const [tools, steps] = [toolsIn(deployed).filter(isGone), stepNames(deployed).filter(isGone)]
  if (tools.length + steps.length === 0) return []
  const messages: string[] = []
  for (const slug of index.withDatasetsAmongCallers([deployed.slug])) {
    await pauseIfDue()
    const gone = new Set(slug === deployed.slug ? tools : [...tools, ...steps])
    const own = namesByOriginal(await draftDocument(org, slug), 'steps')
    for (const { dependent, names } of await namesUsedIn(org, slug)) {
      const lost = names.filter(({ part, path }) => part === 'steps' && gone.has(path) && !own.has(path))
      if (dependent.kind !== 'dataset' || lost.length === 0) continue
      const named = lost.map(({ path }) => path).join(', ')
      messages.push(`The dataset ${dependent.name} of ${slug} names ${named}, which ${deployed.slug} would not have.`)
    }
  }
  return messages
}

async function leftBehindBy(org: Org, index: DependencyIndex, replacement: Replacement): Promise<Problem[]> {
  const { deployed, next, extracted } = replacement
  const agent = deployed.slug
  const problems: Problem[] = []
  const warn = (code: Problem['code'], message: string) => problems.push({ code, severity: 'warning', agent, message })
  const changes = {
    inputs: changeOf('inputs', deployed, next),
    outputs: changeOf('outputs', deployed, next),
    steps: changeOf('steps', deployed, next),
  }
  const aboutInputs = [...changes.inputs.gone.keys()].map(changes.inputs.advice).join('')
  for (const source of org.app.dependentSources) {
    const misfits = (await source.triggerMisfits?.(org, deployed, next)) ?? []
    for (const misfit of misfits) warn('breaks-trigger', misfit + aboutInputs)
  }
  for (const message of await lostCalls(org, index, replacement)) warn('breaks-dataset', message)
  for (const message of historiesInNewLoops(replacement)) warn('loses-history', message)
  if (Object.values(changes).every(({ gone }) => gone.size === 0)) return problems

  for (const { dependent, names } of await namesUsedIn(org, agent)) {
    for (const { part, path } of names) {
      const { gone, advice } = changes[part]
      const name = gone.get(path)
      if (name === undefined) continue
      if (dependent.kind === 'dataset') {
        if (part === 'steps' && extracted.has(presentName(next, part, path))) continue
        warn(
          'breaks-dataset',
          `The dataset ${dependent.name} names the ${NOUNS[part]} ${name}, which would be gone.${advice(path)}`,
        )
      } else if (dependent.kind === 'conversations') {
        warn('loses-history', lostHistory(name, next) + advice(path))
      }
    }
  }
  return problems
}

/**
 * The triggers, datasets and conversations that would no longer find what they name, were these documents deployed.
 * They only warn: a trigger must fit the deployed inputs, so it can follow a change but never go first.
 */
export async function leftBehind(org: Org, catalog: Catalog, documents: AgentDocument[]): Promise<Problem[]> {
  const { agents } = await registryOf(org)
  const replaced = documents.map(({ slug }) => slug).filter((slug) => agents.get(slug)?.deployed)
  if (replaced.length === 0) return []
  const index = await dependencyIndex(org)
  const afterwards = withDrafts(catalog, documents)
  const problems: Problem[] = []
  for (const next of documents) {
    const deployed = await deployedDocument(org, next.slug)
    if (!deployed) continue
    const kept = new Set(stepNames(next))
    const extracted = new Set<string>()
    if (!stepNames(deployed).every((name) => kept.has(name))) {
      const known = stepPathsOf(catalog, deployed).inSubAgents
      for (const name of stepPathsOf(afterwards, next).inSubAgents) if (!known.has(name)) extracted.add(name)
    }
    problems.push(...(await leftBehindBy(org, index, { deployed, next, extracted })))
    await pauseIfDue()
  }
  const withDatasets = index.withDatasetsAmongCallers(replaced)
  return [
    ...problems,
    ...(await lostPaths(org, catalog, documents, withDatasets)),
    ...(await lostExpectations(org, catalog, documents, withDatasets)),
  ]
}
