import { type AgentDocument, allSteps, isEqual, own } from '@skein/flow'

const NAMES_SHOWN = 5

export function listOf(names: readonly string[]): string {
  const more = names.length - NAMES_SHOWN
  return names.slice(0, NAMES_SHOWN).join(', ') + (more > 0 ? ` and ${more} more` : '')
}

export const countOf = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`

export function differingKeys(before: object, after: object): string[] {
  const [a, b] = [before, after] as Record<string, unknown>[]
  return [...new Set([...Object.keys(after), ...Object.keys(before)])].filter(
    (key) => !isEqual(own(a, key), own(b, key)),
  )
}

/** Such as "Adds a, b; changes c". A verb without names is left out. */
export function summaryOf(namesByVerb: Record<string, readonly string[]>): string {
  const clauses = Object.entries(namesByVerb).flatMap(([verb, names]) =>
    names.length > 0 ? `${verb} ${listOf(names)}` : [],
  )
  return clauses.join('; ').replace(/^./, (first) => first.toUpperCase())
}

/** A group is compared without the steps that it holds. */
const stepsByName = (document: AgentDocument) =>
  Object.fromEntries(allSteps(document).map((step) => [step.name, { ...step, steps: null }]))

export function describeDifference(before: AgentDocument, after: AgentDocument): string {
  const [old, next] = [stepsByName(before), stepsByName(after)]
  const steps = differingKeys(old, next)
  const named = (isMeant: (name: string) => unknown) => steps.filter(isMeant).map((name) => `step ${name}`)
  const settings = differingKeys(before, after).filter((key) => key !== 'steps' || steps.length === 0)
  return summaryOf({
    adds: named((name) => !own(old, name)),
    changes: [...named((name) => own(old, name) && own(next, name)), ...settings],
    removes: named((name) => !own(next, name)),
  })
}
