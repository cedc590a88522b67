import { isEqual, type Path } from '../json.ts'
import type { Template } from '../references/template.ts'
import type { ParsedSlot } from './parsed-step.ts'
import type { Problem, ReportProblem } from './problem.ts'

const isEmpty = (template: Template) => template.type === 'constant' && template.value === ''

function emptyPaths({ slot: { path }, template }: ParsedSlot): Path[] {
  if (template.type !== 'object') return isEmpty(template) ? [path] : []
  return [...template.entries].flatMap(([key, item]) => (isEmpty(item) ? [[...path, key]] : []))
}

/** An empty text is what a deleted wire leaves, and what a new field holds. `known` are the problems already found. */
export function checkEmptyValues(slots: Iterable<ParsedSlot>, known: readonly Problem[], report: ReportProblem): void {
  for (const path of [...slots].flatMap(emptyPaths)) {
    if (known.some((problem) => isEqual(problem.path, path))) continue
    report('empty-value', path, 'This is empty. Wire or type a value', { severity: 'warning' })
  }
}
