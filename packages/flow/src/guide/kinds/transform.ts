import type { KindWords } from '../words.ts'

export const transform: KindWords<'transform'> = {
  result: 'that object',
  settings: {
    value: 'The object to build. Its values may be fixed, or hold references at any depth.',
  },
  rules: [
    'Read its keys directly, as `<<step.NAME.KEY>>`, with no `.value`.',
    'It runs no code. Calculate with filters, or in a `code` step.',
    'With `when` or `if`, it gives a value to one path, which a later `??` picks up.',
  ],
  examples: [
    `format: 1
slug: shipping
inputs:
  total: { type: number }
steps:
  - name: small
    kind: transform
    if: { left: <<input.total>>, op: lt, right: 50 }
    value:
      fee: 4.9
      notice: Add <<input.total | times(-1) | plus(50)>> for free shipping.
outputs:
  due: <<input.total | plus(step.small.fee ?? 0)>>
  notice: <<step.small.notice ?? "Shipping is free.">>`,
  ],
}
