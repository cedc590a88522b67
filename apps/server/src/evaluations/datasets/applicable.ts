import { own } from '@skein/flow'
import type { Case } from './case.ts'
import type { Scorer } from './scorers.ts'

/** Whether the scorer has anything to hold this case's run against. */
function applies(scorer: Scorer, { expected }: Case): boolean {
  if (!('field' in scorer) || scorer.type === 'code' || scorer.type === 'judge') return true
  const wanted = scorer.type === 'pattern' && scorer.pattern ? scorer.pattern : own(expected, scorer.field)
  if (scorer.type !== 'contains' && scorer.type !== 'pattern') return wanted !== undefined
  // Every text holds the empty text, and matches the empty pattern.
  return wanted !== undefined && wanted !== '' && !(Array.isArray(wanted) && wanted.length === 0)
}

/**
 * What checks a case: the chosen scorers that apply to it, `equal` for each expected field that has none, and its own
 * `calls`. `index` names a judge's run, so it counts those that do not apply too.
 */
export function scorersFor(given: Case, chosen: readonly Scorer[]): { scorer: Scorer; index: number }[] {
  const { expected, calls = {} } = given
  const covered = new Set(chosen.map((scorer) => 'field' in scorer && scorer.field))
  const all = [
    ...chosen,
    ...Object.keys(expected).flatMap((field): Scorer[] => (covered.has(field) ? [] : [{ type: 'equal', field }])),
    ...Object.entries(calls).map(([name, called]): Scorer => ({ type: 'called', name, called: called === true })),
  ]
  return all.flatMap((scorer, index) => (applies(scorer, given) ? { scorer, index } : []))
}
