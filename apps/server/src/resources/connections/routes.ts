import { connectionSettingsSchema } from '@skein/connectors/connections'
import { emptySchema } from '../../platform/http/answers.ts'
import { route } from '../context.ts'
import { checkedName } from '../names.ts'
import { connectionListSchema, connectionTestSchema, operationListSchema, savedConnectionSchema } from './answers.ts'
import { saveConnection } from './save.ts'
import { deleteConnection, listConnections, listOperations, testConnection } from './service.ts'

export const connectionRoutes = [
  route({
    method: 'GET',
    path: '/connections',
    permission: 'connections:manage',
    summary: 'List the connections and the agents that use them',
    answers: { 200: connectionListSchema },
    handle: async ({ scope }) => ({
      connections: (await listConnections(scope)).map(({ about: _about, version: _version, ...listed }) => listed),
    }),
  }),
  route({
    method: 'PUT',
    path: '/connections/{name}',
    permission: 'connections:manage',
    summary: 'Add or replace a connection, unless that would break a live agent',
    body: connectionSettingsSchema,
    answers: { 200: savedConnectionSchema },
    handle: ({ scope, params, body }) => saveConnection(scope, checkedName(params), body),
  }),
  route({
    method: 'DELETE',
    path: '/connections/{name}',
    permission: 'connections:manage',
    summary: 'Delete a connection that no live agent needs',
    answers: { 200: emptySchema },
    handle: ({ scope, params }) => deleteConnection(scope, checkedName(params)),
  }),
  route({
    method: 'POST',
    path: '/connections/{name}:test',
    permission: 'connections:manage',
    summary: 'Try a connection without changing anything',
    answers: { 200: connectionTestSchema },
    async handle({ scope, params }) {
      const { isVerified, message } = await testConnection(scope, checkedName(params))
      return { verified: isVerified, message }
    },
  }),
  route({
    method: 'GET',
    path: '/connections/{name}/operations',
    permission: 'agents:read',
    summary: "List a connection's operations",
    answers: { 200: operationListSchema },
    handle: async ({ scope, params }) => ({
      operations: (await listOperations(scope, checkedName(params))).map(({ name, summary }) => ({ name, summary })),
    }),
  }),
]
