import type { AgentDocument } from '../document/agent.ts'
import { allSteps, innerSteps, isGroup } from '../document/nested-steps.ts'
import { groupOf } from '../edit/scopes.ts'
import { findStep } from '../edit/steps.ts'
import { isEqual } from '../json.ts'
import { mapVersions, type Versions } from './merge-values.ts'
import { membersOf } from './parts.ts'

const SIDES = [
  ['mine', 'theirs'],
  ['theirs', 'mine'],
] as const

/** The steps that one side removed and the other moved to another group, unless it only dissolved theirs. */
function movedAndRemoved(documents: Versions<AgentDocument>): string[] {
  const isMoved = (name: string, side: AgentDocument, was = groupOf(documents.base, name)) =>
    findStep(side, name) && groupOf(side, name) !== was && (was === undefined || findStep(side, was))
  return allSteps(documents.base)
    .map(({ name }) => name)
    .filter((name) => SIDES.some(([one, other]) => !findStep(documents[one], name) && isMoved(name, documents[other])))
}

/** Each group that one side removed with all its steps, and those of them that the other side still has within it. */
function removedAsWhole(documents: Versions<AgentDocument>): Map<string, string[]> {
  const removed = new Map<string, string[]>()
  const covered = new Set<string>()
  for (const group of allSteps(documents.base).filter(isGroup)) {
    const isGoneIn = (side: AgentDocument) => allSteps({ steps: [group] }).every(({ name }) => !findStep(side, name))
    const [, other] = SIDES.find(([one]) => isGoneIn(documents[one])) ?? []
    const kept = other && !covered.has(group.name) && findStep(documents[other], group.name)
    if (!kept) continue
    const held = new Set(allSteps(group).map(({ name }) => name))
    const within = allSteps({ steps: innerSteps(kept) }).flatMap(({ name }) => (held.has(name) ? [name] : []))
    removed.set(group.name, within)
    for (const name of within) covered.add(name)
  }
  return removed
}

/**
 * Each step that one side turned from a group into another kind, or into a group, while the other side edited it. With it
 * come the steps that only its version as a group holds.
 */
function replacedAndEdited(documents: Versions<AgentDocument>): string[][] {
  return allSteps(documents.base).flatMap((old) => {
    const [mine, theirs] = [documents.mine, documents.theirs].map((side) => findStep(side, old.name))
    if (!mine || !theirs || isGroup(mine) === isGroup(theirs) || isEqual(old, mine) || isEqual(old, theirs)) return []
    const [group, other] = isGroup(mine) ? [mine, documents.theirs] : [theirs, documents.mine]
    const held = allSteps({ steps: innerSteps(group) }).filter(({ name }) => !findStep(other, name))
    return [[old.name, ...held.map(({ name }) => name)]]
  })
}

/**
 * The removals that the other side contests, by a move, by one of the `renamed`, or by an edit within a group
 * that was removed or replaced.
 * Each lists the steps that stay or go together, so a group comes with its steps and is asked about once.
 */
export function contestedRemovals(documents: Versions<AgentDocument>, renamed: string[]): string[][] {
  const { base, mine, theirs } = mapVersions(documents, (document) => membersOf(document, 'steps'))
  const contested = new Set([...renamed, ...movedAndRemoved(documents)])
  const isTouched = (name: string) =>
    contested.has(name) || !isEqual(base.get(name), mine.get(name) ?? theirs.get(name))
  const replaced = replacedAndEdited(documents)
  const inReplaced = new Set(replaced.flat())
  const removed = [...removedAsWhole(documents)]
    .map(([group, within]) => [group, ...within])
    .filter((names) => names.some(isTouched) && !names.some((name) => inReplaced.has(name)))
  const wholes = [...replaced, ...removed]
  const inWholes = new Set(wholes.flat())
  return [...wholes, ...[...contested].filter((name) => !inWholes.has(name)).map((name) => [name])]
}
