import { commonToolSettings } from '../../tools/settings.ts'
import { describeSettings } from '../settings.ts'
import { TOOL_SETTINGS } from '../shared-settings.ts'
import type { Subject } from './subject.ts'

export const tools = {
  settings: describeSettings([commonToolSettings], TOOL_SETTINGS, 'tool'),
  rules: [
    'Tools stand in the `tools` of an `llm` step, each with a `kind`. The model chooses whether to call them, so use a step for what must always happen.',
    'A tool that fails does not fail the step: the model reads the error and goes on.',
    'Other steps cannot read a tool’s result. Give the `llm` step an `output` for what they need.',
  ],
  examples: [
    `format: 1
slug: help-desk
inputs:
  question: { type: string }
steps:
  - name: assist
    kind: llm
    model: fast
    system: Answer from the handbook, and cancel an order if you are asked to.
    prompt: <<input.question>>
    history: { turns: 10 }
    tools:
      - { kind: knowledge, knowledge: handbook }
      - kind: http
        name: cancel_order
        description: Cancel an order.
        params: { id: { type: string } }
        method: DELETE
        url: https://shop.example.com/orders/<<arg.id>>
        approval: true
      - kind: http
        name: refund
        description: Refund an order.
        params:
          body: { type: object, fields: { amount: { type: number } } }
        method: POST
        url: https://shop.example.com/refunds
        body: <<arg.body>>
        approval:
          if: { left: <<arg.body.amount>>, op: gt, right: 50 }
          message: Refund <<arg.body.amount>>?
outputs:
  answer: <<step.assist.output>>`,
  ],
} satisfies Subject
