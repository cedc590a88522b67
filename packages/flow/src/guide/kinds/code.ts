import type { KindWords } from '../words.ts'

export const code: KindWords<'code'> = {
  result: 'the object that it returns',
  settings: {
    source: 'The body of a JavaScript function of `input`. It must `return` an object.',
    input: 'The values that the code reads, as `input.KEY`.',
    output: 'The fields of the object that it returns. Other keys are dropped.',
  },
  rules: [
    'The code sees only its own `input`, not the agent’s inputs or steps. `source` takes no references: map each value in `input`.',
    'There is no network, file system, timer or module. `Intl`, `URL`, `crypto`, `console.log` and `await` work.',
    'Read the result directly, as `<<step.NAME.FIELD>>`. Declare `output`, so that the compiler checks those readings.',
  ],
  examples: [
    `format: 1
slug: order-total
inputs:
  lines:
    type: array
    items: { type: object, fields: { price: { type: number }, quantity: { type: integer } } }
steps:
  - name: add
    kind: code
    input: { lines: <<input.lines>> }
    source: |
      const total = input.lines.reduce((sum, line) => sum + line.price * line.quantity, 0)
      return { total, isLarge: total > 100 }
    output: { total: { type: number }, isLarge: { type: boolean } }
outputs:
  total: <<step.add.total | round(2)>>`,
  ],
}
