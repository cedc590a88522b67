import type { KindWords } from '../words.ts'

export const branch: KindWords<'branch'> = {
  settings: {
    arms: {
      says: 'Tested in order. The first that holds is taken, and `otherwise` if none does.',
      within: { name: 'Other steps ask for it with `when: BRANCH.NAME`.', if: 'When it is taken.' },
    },
  },
  rules: [
    'An arm holds no steps and names none. Each step of a path says `when: BRANCH.ARM`, or reads a step that does.',
    '`otherwise` is always there, so do not list it.',
    '`<<step.NAME.arm>>` is the name of the arm that was taken.',
    'Join the paths with `??`. To run one step or not, an `if` on that step is enough.',
  ],
  examples: [
    `format: 1
slug: triage
inputs:
  amount: { type: number }
  country: { type: string }
steps:
  - name: route
    kind: branch
    arms:
      - name: large
        if: { left: <<input.amount>>, op: gte, right: 1000 }
      - name: abroad
        if: { not: { left: <<input.country>>, op: in, right: [DE, AT] } }
  - name: manual
    kind: transform
    when: { any: [route.large, route.abroad] }
    value: { queue: review }
  - name: automatic
    kind: transform
    when: route.otherwise
    value: { queue: standard }
outputs:
  queue: <<step.manual.queue ?? step.automatic.queue>>
  reason: <<step.route.arm>>`,
  ],
}
