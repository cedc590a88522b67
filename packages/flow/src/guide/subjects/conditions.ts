import type { Operator } from '../../document/conditions.ts'
import type { Subject } from './subject.ts'

const OPERATORS: Record<Operator, string> = {
  eq: 'The two are deeply equal.',
  ne: 'They are not.',
  gt: 'Left is greater. It orders two numbers, or two texts such as ISO dates.',
  gte: 'Left is greater or equal.',
  lt: 'Left is less.',
  lte: 'Left is less or equal.',
  contains: 'The text on the left holds the text on the right, or the list on the left holds that member.',
  in: 'The same with the sides swapped.',
  empty: 'Left is `null`, `""`, `[]` or `{}`. It takes no `right`.',
  notEmpty: 'It is none of those.',
}

export const conditions = {
  terms: Object.entries(OPERATORS),
  rules: [
    'A condition is `{ left, op, right }`, `{ all: [conditions] }`, `{ any: [conditions] }` or `{ not: condition }`, and never a text. It stands in `if`, in a branch’s arms and in `until`.',
    'Nothing is converted: `5` is not `"5"`. Test a boolean with `op: eq, right: true`. Case matters, so compare `<<input.text | lower>>` to ignore it.',
    'A step is skipped if any part of its condition reads a skipped step. Give that part a fallback with `??`.',
    'A condition is no value. To output one, give it to a `transform` with a fixed value, and read that with a fallback.',
  ],
  examples: [
    `format: 1
slug: urgency
inputs:
  text: { type: string }
  amount: { type: number }
steps:
  - name: urgent
    kind: transform
    if:
      any:
        - { left: <<input.text | lower>>, op: contains, right: urgent }
        - { left: <<input.amount>>, op: gte, right: 1000 }
    value: { is: true }
outputs:
  isUrgent: <<step.urgent.is ?? false>>`,
  ],
} satisfies Subject
