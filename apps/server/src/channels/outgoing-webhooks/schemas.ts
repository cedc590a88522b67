import { WEBHOOK_EVENTS } from '@skein/store/webhooks'
import * as z from 'zod'
import { plainText } from '../../platform/wire.ts'

export const endpointSchema = z.strictObject({
  url: z.url({ protocol: /^https?$/, error: 'Expected an http:// or https:// address' }).max(2000),
  events: z
    .array(z.enum(WEBHOOK_EVENTS))
    .min(1, 'Choose at least one event')
    .default([...WEBHOOK_EVENTS]),
  agent: plainText.nullable().default(null),
  enabled: z.boolean().optional(),
})
