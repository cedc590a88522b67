// Steps are merged as one flat list. Which group holds each is merged apart from its settings.
import { groupsAround, planOf } from '../compile/plan.ts'
import type { AgentDocument } from '../document/agent.ts'
import { isGroup } from '../document/nested-steps.ts'
import { withGuardsOf } from '../edit/guards.ts'
import { groupOf } from '../edit/scopes.ts'
import { findStep, stepNames } from '../edit/steps.ts'
import type { Step } from '../kinds/index.ts'
import { mapVersions, mergeOrder, type ResolveConflict, type Side, type Versions } from './merge-values.ts'

/** The last key in the path of a conflict about which group holds a step. Its values are names, or `null` for none. */
export const HELD_BY = 'heldBy'

/**
 * Puts the merged steps into their groups. One that a side put into a group that is gone stands in that group's place,
 * and keeps its conditions.
 */
export function nestSteps(documents: Versions<AgentDocument>, steps: Step[], resolveConflict: ResolveConflict): Step[] {
  const groups = new Set(steps.filter(isGroup).map(({ name }) => name))
  const around = (document: AgentDocument, name: string) => {
    const planned = planOf(document).byName.get(name)
    return planned && groupsAround(planned).map(({ step }) => step)
  }
  /** `undefined` in a version that lacks the step. */
  const holdersOf = (name: string) =>
    mapVersions(documents, (document) => {
      const chain = around(document, name)
      return chain && (chain.find((group) => groups.has(group.name))?.name ?? null)
    })
  const ask = (name: string, holders = holdersOf(name)): Side =>
    resolveConflict(['steps', name, HELD_BY], holders) === holders.mine ? 'mine' : 'theirs'

  function sideFor(name: string): Side {
    const { base, mine, theirs } = holdersOf(name)
    if (mine === undefined || theirs === undefined) return mine === undefined ? 'theirs' : 'mine'
    if (mine !== theirs) return mine === base ? 'theirs' : theirs === base ? 'mine' : ask(name)
    return groupOf(documents.mine, name) === groupOf(documents.base, name) ? 'theirs' : 'mine'
  }
  const sides = new Map(steps.map(({ name }) => [name, sideFor(name)]))
  const holderOf = (name: string) => holdersOf(name)[sides.get(name) ?? 'mine'] ?? null

  function isDisputed(name: string): boolean {
    const { mine, theirs } = holdersOf(name)
    return mine !== undefined && theirs !== undefined && mine !== theirs
  }

  // Neither side has a ring of its own, so following one of them throughout ends every ring.
  let chosen: Side | undefined
  for (let ring = findRing(groups, holderOf); ring; ring = findRing(groups, holderOf)) {
    const disputed = ring.filter(isDisputed)
    chosen ??= ask(disputed[0] ?? '')
    for (const name of disputed) sides.set(name, chosen)
  }

  function withLostGuards(step: Step): Step {
    const side = documents[sides.get(step.name) ?? 'mine']
    const chain = around(side, step.name) ?? []
    const kept = chain.findIndex((group) => groups.has(group.name))
    // A side that dissolved the group has seen to the steps that it knew there.
    const isKnown =
      groupOf(documents.base, step.name) === chain[0]?.name &&
      Object.values(documents).every((one) => findStep(one, step.name))
    return isKnown ? step : chain.slice(0, kept < 0 ? undefined : kept).reduce(withGuardsOf, step)
  }
  const byName = new Map(steps.map((step) => [step.name, step]))
  const listed = mapVersions({ base: 'base', mine: 'mine', theirs: 'theirs' } as const, (version) => {
    const lists = new Map<string | null | undefined, string[]>([null, ...groups].map((holder) => [holder, []]))
    for (const name of stepNames(documents[version])) lists.get(holdersOf(name)[version])?.push(name)
    return lists
  })
  const stepsIn = (holder: string | null): Step[] =>
    mergeOrder(mapVersions(listed, (lists) => lists.get(holder) ?? []))
      .flatMap((name) => (holderOf(name) === holder && byName.get(name)) || [])
      .map(withLostGuards)
      .map((step) => (isGroup(step) ? { ...step, steps: stepsIn(step.name) } : step))
  return stepsIn(null)
}

function findRing(groups: Iterable<string>, holderOf: (name: string) => string | null): string[] | undefined {
  for (const start of groups) {
    const chain: string[] = []
    let at: string | null = start
    for (; at !== null && !chain.includes(at); at = holderOf(at)) chain.push(at)
    if (at !== null) return chain.slice(chain.indexOf(at))
  }
  return undefined
}
