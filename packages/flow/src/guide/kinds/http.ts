import { HTTP_SETTINGS } from '../shared-settings.ts'
import type { KindWords } from '../words.ts'

export const http: KindWords<'http'> = {
  settings: {
    ...HTTP_SETTINGS,
  },
  rules: [
    'A JSON reply is parsed, so read `<<step.NAME.body.FIELD>>`. A field that the reply lacks fails the step that reads it, unless a `??` follows.',
    'A status of 400 or more fails the step. With `onError: continue`, read `<<error.NAME.status>>` and `<<error.NAME.body>>`, which are `null` if no answer came.',
    'Up to ten redirects are followed. A connection has 10 seconds to open, and without `timeoutMs` the service may be silent for 5 minutes.',
    'Only public hosts can be reached, unless the server allows others.',
  ],
  examples: [
    `format: 1
slug: order-status
inputs:
  id: { type: string }
steps:
  - name: order
    kind: http
    url: https://shop.example.com/orders/<<input.id>>
    query: { expand: shipment }
    headers: { authorization: Bearer <<secret.SHOP_TOKEN>> }
    onError: continue
outputs:
  status: <<step.order.body.status ?? "unknown">>`,
  ],
}
