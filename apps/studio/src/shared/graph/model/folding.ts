import { own } from '@skein/flow'
import type { StepRun } from '../../trace/step-runs.ts'
import type { Card } from './card.ts'
import { nestingOf } from './nesting.ts'

const NONE: readonly string[] = []

/** The steps that a folded group hides, and so speaks for. */
export const foldedInto = ({ frame }: Card) => (frame && !frame.isOpen ? frame.holds : NONE)

/** How many of the hidden steps failed, unless the group's loop tells of failures already. */
export function failuresWithin(card: Card, steps: Readonly<Record<string, StepRun>> | undefined): number {
  if (own(steps, card.id)?.progress?.failed) return 0
  return foldedInto(card).filter((name) => own(steps, name)?.status === 'failed').length
}

export const toggled = (names: readonly string[], name: string) =>
  names.includes(name) ? names.filter((other) => other !== name) : [...names, name]

/** The groups that stay folded once these nodes are in sight. It is the same list if they were. */
export function unfoldedFor(cards: readonly Card[], folded: readonly string[], nodes: readonly string[]) {
  const around = new Set(nodes.flatMap(nestingOf(cards).around))
  return folded.some((group) => around.has(group)) ? folded.filter((group) => !around.has(group)) : folded
}
