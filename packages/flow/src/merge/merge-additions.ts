import type { AgentDocument } from '../document/agent.ts'
import { freeName } from '../document/names.ts'
import { allSteps } from '../document/nested-steps.ts'
import { findStep, updateStep } from '../edit/steps.ts'
import { isEqual, isObject, type JsonObject, valueAt, withValueAt } from '../json.ts'
import { definitionOf, type Step } from '../kinds/index.ts'
import { renameArm } from '../refactor/rename.ts'
import { mapVersions, membersOfList, type Versions } from './merge-values.ts'

type List = 'tools' | 'arms'

function listsIn(step: Step): List[] {
  const { tools, arms } = definitionOf(step)
  return [...(tools ? (['tools'] as const) : []), ...(arms?.named ? (['arms'] as const) : [])]
}

function listOf(document: AgentDocument, step: string, list: List): JsonObject[] {
  const members = valueAt(findStep(document, step), [list])
  return Array.isArray(members) ? members.filter(isObject) : []
}

/** What a side has added to a list. One that it has only renamed is not new. */
function addedTo(base: JsonObject[], side: JsonObject[], list: List): JsonObject[] {
  const old = membersOfList(base, list)
  const members = (old && membersOfList(side, list, old)) ?? []
  return [...members].flatMap(([name, member]) => (!old?.has(name) && isObject(member) ? [member] : []))
}

/**
 * A new tool or arm gets the same first name in every tab. Where both sides added one of a name, mine gets a number,
 * since theirs is saved already. Two that are alike may be one that was saved twice.
 */
export function withAdditionsApart(
  documents: Versions<AgentDocument>,
  areIndependent: boolean,
): Versions<AgentDocument> {
  let { mine } = documents
  for (const current of allSteps(documents.mine)) {
    const step = current.name
    for (const list of listsIn(current)) {
      const lists = mapVersions(documents, (document) => listOf(document, step, list))
      const others = addedTo(lists.base, lists.theirs, list)
      const taken = Object.values(lists).flatMap((members) => members.map(({ name }) => String(name)))
      for (const member of addedTo(lists.base, lists.mine, list)) {
        const { name } = member
        const namesake = others.find((other) => other.name === name)
        if (typeof name !== 'string' || !namesake || (!areIndependent && isEqual(namesake, member))) continue
        const free = freeName(name, taken)
        taken.push(free)
        if (list === 'arms') {
          const renamed = renameArm(mine, step, name, free)
          if (renamed.ok) mine = renamed.document
        } else
          mine = updateStep(mine, step, (one) => withValueAt(one, [list, lists.mine.indexOf(member), 'name'], free))
      }
    }
  }
  return { ...documents, mine }
}
