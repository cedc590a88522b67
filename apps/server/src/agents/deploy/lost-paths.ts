// A case may name a step by its path, such as `each[3].send`, which changes as the step enters or leaves a group.

import { pauseIfDue } from '@skein/engine'
import { type AgentDocument, allSteps, type Catalog, type Problem, presentName, stepPathTranslator } from '@skein/flow'
import { stepPathsOf, withDrafts } from '@skein/flow/refactor'
import type { Org } from '../context.ts'
import { deployedDocument, draftDocument, namesUsedIn } from '../dependents/names.ts'

/** How one version of an agent reads the stored paths. */
function readerOf(catalog: Catalog, document: AgentDocument) {
  const { pairs, inSubAgents } = stepPathsOf(catalog, document)
  const names = new Set([...allSteps(document).map(({ name }) => name), ...inSubAgents])
  const translate = stepPathTranslator(document, 'toPresent')
  return {
    has: (stored: string) => names.has(stored) || names.has(presentName(document, 'steps', stored)),
    linksOf(path: string) {
      const along = translate(path).split('.')
      return along.slice(1).map((name, i) => ({ name, holder: along[i], holds: pairs.has(`${along[i]}.${name}`) }))
    },
  }
}

/** The datasets of `agents` with a path that would no longer lead to its step, were `documents` deployed. */
export async function lostPaths(
  org: Org,
  catalog: Catalog,
  documents: AgentDocument[],
  agents: string[],
): Promise<Problem[]> {
  const problems: Problem[] = []
  for (const agent of agents) {
    await pauseIfDue()
    const uses = (await namesUsedIn(org, agent)).filter(({ stepPaths }) => stepPaths?.length)
    if (uses.length === 0) continue
    const present = (await deployedDocument(org, agent)) ?? (await draftDocument(org, agent))
    const before = readerOf(catalog, present)
    const after = readerOf(withDrafts(catalog, documents), documents.find(({ slug }) => slug === agent) ?? present)
    for (const { dependent, stepPaths = [] } of uses) {
      for (const path of stepPaths) {
        const links = after.linksOf(path)
        const lost = before.linksOf(path).find(({ holds }, i) => holds && !links[i]?.holds)
        // A step that is gone has a warning of its own.
        if (!lost || path.split('.').some((name) => before.has(name) && !after.has(name))) continue
        const message = `The dataset ${dependent.name} of ${agent} names ${lost.holder}.${lost.name}, but that path would no longer lead to the step. Change its cases.`
        problems.push({ code: 'breaks-dataset', severity: 'warning', agent, message })
      }
    }
  }
  return problems
}
