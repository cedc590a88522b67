import type { Scope } from '../base/app.ts'
import { withoutVersion } from '../base/stale.ts'
import { bodyTooLarge } from '../http/problems.ts'
import { route } from '../http/route.ts'
import { deleteEndpoint, listDeliveries, listEndpoints, putEndpoint, sendAgain, sendTest } from './endpoints.ts'
import { countRefusal, receive } from './incoming.ts'
import { endpointSchema, triggerSchema } from './schemas.ts'
import { deleteTrigger, enableTrigger, listTriggers, putTrigger } from './service.ts'

const keyOf = ({ agent, name }: { agent: string; name: string }) => ({ agent, name })

export const triggerRoutes = [
  route({
    method: 'GET',
    path: '/agents/{agent}/triggers',
    permission: 'agents:read',
    summary: "List an agent's schedules and incoming webhooks",
    handle: async ({ scope, params }) => ({ triggers: (await listTriggers(scope, params.agent)).map(withoutVersion) }),
  }),
  route({
    method: 'PUT',
    path: '/agents/{agent}/triggers/{name}',
    permission: 'agents:deploy',
    summary: 'Add or change a schedule or an incoming webhook',
    body: triggerSchema,
    handle: ({ scope, params, body }) => putTrigger(scope, keyOf(params), body),
  }),
  route({
    method: 'POST',
    path: '/agents/{agent}/triggers/{name}:pause',
    permission: 'agents:deploy',
    summary: 'Pause a trigger',
    handle: ({ scope, params }) => enableTrigger(scope, keyOf(params), false),
  }),
  route({
    method: 'POST',
    path: '/agents/{agent}/triggers/{name}:resume',
    permission: 'agents:deploy',
    summary: 'Resume a trigger',
    handle: ({ scope, params }) => enableTrigger(scope, keyOf(params), true),
  }),
  route({
    method: 'DELETE',
    path: '/agents/{agent}/triggers/{name}',
    permission: 'agents:deploy',
    summary: 'Delete a trigger',
    handle: ({ scope, params }) => deleteTrigger(scope, keyOf(params)),
  }),
  route({
    method: 'POST',
    path: '/hooks/{token}',
    permission: 'signature',
    summary: 'Deliver a signed event to an incoming webhook',
    readBody(http, app) {
      // The signature is over the bytes as they came.
      http.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, bytes, done) => done(null, bytes))
      http.addHook<{ Params: { token: string } }>('onError', async (request, _reply, error) => {
        const refusal = bodyTooLarge(app, error)
        if (refusal) await countRefusal(request.getDecorator<Scope>('scope'), request.params.token, refusal.message)
      })
    },
    handle({ scope, params, request: { headers, body } }) {
      return receive(scope, params.token, { headers, bytes: Buffer.isBuffer(body) ? body : Buffer.alloc(0) })
    },
  }),
]

export const endpointRoutes = [
  route({
    method: 'GET',
    path: '/webhooks',
    permission: 'connections:manage',
    summary: 'List the outgoing webhooks',
    handle: async ({ scope }) => ({ webhooks: (await listEndpoints(scope)).map(withoutVersion) }),
  }),
  route({
    method: 'PUT',
    path: '/webhooks/{name}',
    permission: 'connections:manage',
    summary: 'Add or change an outgoing webhook',
    body: endpointSchema,
    handle: ({ scope, params, body }) => putEndpoint(scope, params.name, body),
  }),
  route({
    method: 'DELETE',
    path: '/webhooks/{name}',
    permission: 'connections:manage',
    summary: 'Delete an outgoing webhook and its deliveries',
    handle: ({ scope, params }) => deleteEndpoint(scope, params.name),
  }),
  route({
    method: 'POST',
    path: '/webhooks/{name}:test',
    permission: 'connections:manage',
    summary: 'Send a test event',
    handle: ({ scope, params }) => sendTest(scope, params.name),
  }),
  route({
    method: 'GET',
    path: '/webhooks/{name}/deliveries',
    permission: 'connections:manage',
    summary: "List an outgoing webhook's newest deliveries",
    handle: async ({ scope, params }) => ({ deliveries: await listDeliveries(scope, params.name) }),
  }),
  route({
    method: 'POST',
    path: '/webhooks/{name}/deliveries/{id}:resend',
    permission: 'connections:manage',
    summary: 'Send a delivery again',
    handle: ({ scope, params }) => sendAgain(scope, params.name, params.id),
  }),
]
