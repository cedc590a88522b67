import * as z from 'zod'
import { named, timeSchema } from '../../platform/http/answers.ts'
import { eventSchema } from './schemas.ts'

const webhookSchema = named(
  'Webhook',
  z.object({
    name: z.string(),
    url: z.string(),
    events: z.array(eventSchema),
    agent: z.string().nullable().describe('Null for every agent'),
    enabled: z.boolean(),
  }),
)

export const webhookListSchema = named('WebhookList', z.object({ webhooks: z.array(webhookSchema) }))
export const savedWebhookSchema = named(
  'SavedWebhook',
  webhookSchema.extend({ secret: z.string().optional().describe('The signing secret, only if it was made just now') }),
)
export const testDeliverySchema = named('TestDelivery', z.object({ id: z.string() }))

const deliverySchema = named(
  'Delivery',
  z.object({
    id: z.string(),
    webhook: z.string(),
    event: z.string(),
    runId: z.string().nullable(),
    status: z.enum(['pending', 'delivered', 'failed']),
    tries: z.int(),
    outcome: z.string().nullable().describe('How the last try went'),
    at: timeSchema,
    nextTryAt: timeSchema.nullable(),
  }),
)

export const deliveryListSchema = named('DeliveryList', z.object({ deliveries: z.array(deliverySchema) }))
