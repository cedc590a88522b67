// A case may expect a field inside an output. Where a sub-agent's result is handed up whole, that sub-agent names it.

import { finishInSlices } from '@skein/engine'
import {
  type AgentDocument,
  type Catalog,
  type Checked,
  Compiler,
  fieldsWithin,
  originalPath,
  type Problem,
  type Type,
} from '@skein/flow'
import { withDrafts } from '@skein/flow/refactor'
import type { Org } from '../context.ts'
import { deployedDocument, draftDocument, namesUsedIn } from '../dependents/names.ts'

const pathsIn = (type: Type): string[][] =>
  Object.entries(fieldsWithin(type)).flatMap(([name, field]) => [
    [name],
    ...pathsIn(field).map((path) => [name, ...path]),
  ])

/** The present paths of the outputs' fields, by the original ones. */
const fieldsOf = ({ document, outputs }: Checked) =>
  new Map(pathsIn(outputs).map((path) => [originalPath(document, 'outputs', path), path.join('.')]))

const parentOf = (path: string) => path.split('.').slice(0, -1).join('.')

/** A field counts as gone only while the fields beside it are known. */
function nestedFieldsGone(before: Checked, after: Checked): Map<string, string> {
  const kept = fieldsOf(after)
  const parents = new Set([...kept.keys()].map(parentOf))
  return new Map(
    [...fieldsOf(before)].filter(([path]) => !kept.has(path) && parentOf(path) && parents.has(parentOf(path))),
  )
}

/** The datasets of `agents` that expect a field which would be gone, were `documents` deployed. */
export async function lostExpectations(
  org: Org,
  catalog: Catalog,
  documents: AgentDocument[],
  agents: string[],
): Promise<Problem[]> {
  if (agents.length === 0) return []
  const { limits } = org.app.settings
  const [before, after] = [new Compiler(catalog, limits), new Compiler(withDrafts(catalog, documents), limits)]
  const problems: Problem[] = []
  for (const agent of agents) {
    const present = (await deployedDocument(org, agent)) ?? (await draftDocument(org, agent))
    const next = documents.find(({ slug }) => slug === agent) ?? present
    const gone = nestedFieldsGone(
      await finishInSlices(before.checkGradually(present)),
      await finishInSlices(after.checkGradually(next)),
    )
    if (gone.size === 0) continue
    for (const { dependent, names } of await namesUsedIn(org, agent)) {
      const lost = names.flatMap(({ part, path }) => (part === 'outputs' && gone.get(path)) || [])
      if (dependent.kind !== 'dataset' || lost.length === 0) continue
      const message = `The dataset ${dependent.name} of ${agent} expects ${lost.join(', ')}, which would be gone. Change its cases.`
      problems.push({ code: 'breaks-dataset', severity: 'warning', agent, message })
    }
  }
  return problems
}
