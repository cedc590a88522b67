import { type Subject, stepSettingsNamed } from './subject.ts'

export const errors = {
  settings: stepSettingsNamed('onError', 'retry', 'timeoutMs'),
  rules: [
    'A step that fails ends the run, unless it or a group around it has `onError: continue`.',
    '`retry` tries again after any failure, except one of a call that may have had its effect, such as a POST with no answer, unless that is `idempotent`.',
    'There is no arm for success. A step that reads the result runs only after one, and a step that reads `error.NAME` only after a failure.',
    'In a loop, `retry` and `timeoutMs` apply to each member. To go on past a failed member, give `forEach` its own `onError: collect`.',
    'An HTTP status from 400 fails an `http` or `action` step. `<<error.NAME.status>>` is that status, or `null` if no answer came, and `<<error.NAME.body>>` the reply.',
    'To fail a run on purpose, give a `code` step an `if` or a `when`, and `source: throw new Error("why")`.',
  ],
  examples: [
    `format: 1
slug: price
inputs:
  sku: { type: string }
steps:
  - name: live
    kind: http
    url: https://shop.example.com/prices/<<input.sku>>
    retry: { attempts: 3 }
    onError: continue
  - name: fallback
    kind: transform
    when: live.failed
    value: { price: 0, problem: <<error.live.message>> }
outputs:
  price: <<step.live.body.price ?? step.fallback.price>>
  problem: <<step.fallback.problem ?? null>>`,
  ],
} satisfies Subject
