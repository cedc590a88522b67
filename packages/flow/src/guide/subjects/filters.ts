import { oneOf } from '../../filters/shapes.ts'
import { FILTERS, signatureOf } from '../../filters/table.ts'
import type { Subject } from './subject.ts'

export const filters = {
  terms: Object.entries(FILTERS).map(([name, { on, summary }]) => [
    signatureOf(name),
    `Of ${on ? oneOf(on) : 'anything'}. ${summary}.`,
  ]),
  rules: [
    'Filters stand within the marks, after all the alternatives, and work from left to right. `null` passes through them.',
    'An argument is JSON, so text needs double quotes, or it is a reference without marks.',
    '`where` tests only equality. For another test use a `code` step, or an `if` within a group that loops.',
    'Arithmetic is decimal, and has no precedence: `a | plus(b) | times(c)` is (a + b) × c.',
    '`date` takes patterns such as `yyyy-MM-dd HH:mm`, and `shift` takes units from `"milliseconds"` to `"years"`.',
  ],
  examples: [
    `format: 1
slug: scores
inputs:
  rows:
    type: array
    items: { type: object, fields: { name: { type: string }, score: { type: number } } }
outputs:
  best: <<input.rows | sort("score") | reverse | take(3) | pluck("name") | join(", ")>>
  mean: <<input.rows | pluck("score") | sum | over(input.rows | count) | round(1)>>
  due: <<run.startedAt | shift(30, "days") | date("yyyy-MM-dd")>>`,
  ],
} satisfies Subject
