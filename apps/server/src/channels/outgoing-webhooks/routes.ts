import { emptySchema } from '../../platform/http/answers.ts'
import { withoutVersion } from '../../platform/stale.ts'
import { route } from '../context.ts'
import { deliveryListSchema, savedWebhookSchema, testDeliverySchema, webhookListSchema } from './answers.ts'
import { deleteEndpoint, listDeliveries, listEndpoints, putEndpoint, sendAgain, sendTest } from './endpoints.ts'
import { endpointSchema } from './schemas.ts'

export const endpointRoutes = [
  route({
    method: 'GET',
    path: '/webhooks',
    permission: 'connections:manage',
    summary: 'List the outgoing webhooks',
    answers: { 200: webhookListSchema },
    handle: async ({ scope }) => ({ webhooks: (await listEndpoints(scope)).map(withoutVersion) }),
  }),
  route({
    method: 'PUT',
    path: '/webhooks/{name}',
    permission: 'connections:manage',
    summary: 'Add or change an outgoing webhook',
    body: endpointSchema,
    answers: { 200: savedWebhookSchema },
    handle: ({ scope, params, body }) => putEndpoint(scope, params.name, body),
  }),
  route({
    method: 'DELETE',
    path: '/webhooks/{name}',
    permission: 'connections:manage',
    summary: 'Delete an outgoing webhook and its deliveries',
    answers: { 200: emptySchema },
    handle: ({ scope, params }) => deleteEndpoint(scope, params.name),
  }),
  route({
    method: 'POST',
    path: '/webhooks/{name}:test',
    permission: 'connections:manage',
    summary: 'Send a test event',
    answers: { 200: testDeliverySchema },
    handle: ({ scope, params }) => sendTest(scope, params.name),
  }),
  route({
    method: 'GET',
    path: '/webhooks/{name}/deliveries',
    permission: 'connections:manage',
    summary: "List an outgoing webhook's newest deliveries",
    answers: { 200: deliveryListSchema },
    handle: async ({ scope, params }) => ({ deliveries: await listDeliveries(scope, params.name) }),
  }),
  route({
    method: 'POST',
    path: '/webhooks/{name}/deliveries/{id}:resend',
    permission: 'connections:manage',
    summary: 'Send a delivery again',
    answers: { 200: emptySchema },
    handle: ({ scope, params }) => sendAgain(scope, params.name, params.id),
  }),
]
