// What the `code` step and the `code` tool have in common.
import type { StepCheck } from '../compile/step-check.ts'
import type { Path } from '../json.ts'
import { parseText } from '../references/parse.ts'

/** Warns of a reference in code, which is never filled in. */
export function checkSource(source: string, at: Path, check: StepCheck): void {
  const reference = parseText(source)
    .parts.filter((part) => typeof part !== 'string')
    .find(({ range }) => source.startsWith('<<', range[0]))
  if (!reference) return
  const message = 'Code takes no references. It reads what it is given as input.NAME'
  check.report('not-a-reference', [...at, 'source'], message, { severity: 'warning', range: reference.range })
}
