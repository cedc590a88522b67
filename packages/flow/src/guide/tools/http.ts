import { DESCRIBED_SETTINGS, HTTP_SETTINGS, SHARED } from '../shared-settings.ts'
import type { ToolWords } from '../words.ts'
import { agentWithTool } from './example.ts'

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
    agentWithTool(`- kind: http
  name: refund
  description: Refund an order.
  params: { id: { type: string }, amount: { type: number } }
  method: POST
  url: https://shop.example.com/orders/<<arg.id>>/refunds
  body: { amount: <<arg.amount>> }
  approval:
    if: { left: <<arg.amount>>, op: gt, right: 50 }
    message: Refund <<arg.amount>>?`),
  ],
}
