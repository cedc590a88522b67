import { DESCRIBED_SETTINGS, HTTP_SETTINGS, SHARED } from '../shared-settings.ts'
import type { ToolWords } from '../words.ts'

export const http: ToolWords<'http'> = {
  summary: 'Send a request',
  settings: {
    ...DESCRIBED_SETTINGS,
    ...HTTP_SETTINGS,
    timeoutMs: SHARED.callTimeoutMs,
  },
  rules: [
    'The request holds only the arguments that its settings read, as `<<arg.NAME>>`. The model gets `{ status, headers, body }`.',
  ],
  examples: [
    `format: 1
slug: refund-desk
inputs:
  question: { type: string }
steps:
  - name: assist
    kind: llm
    model: fast
    prompt: <<input.question>>
    tools:
      - kind: http
        name: refund
        description: Refund an order.
        params: { id: { type: string }, amount: { type: number } }
        method: POST
        url: https://shop.example.com/orders/<<arg.id>>/refunds
        body: { amount: <<arg.amount>> }
        approval:
          if: { left: <<arg.amount>>, op: gt, right: 50 }
          message: Refund <<arg.amount>>?
outputs:
  answer: <<step.assist.output>>`,
  ],
}
