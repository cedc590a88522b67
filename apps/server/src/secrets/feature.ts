import type { Feature } from '../base/app.ts'
import { withoutVersion } from '../base/stale.ts'
import { route } from '../http/route.ts'
import { deleteSecret, listSecrets, putSecret, secretSchema, testSecret } from './service.ts'
import { secretsCatalog, secretsOfMcpServers } from './users.ts'

export const secretsFeature: Feature = {
  routes: [
    route({
      method: 'GET',
      path: '/secrets',
      permission: 'agents:read',
      summary: 'List the secrets and the agents that use them, without their values',
      handle: async ({ scope }) => ({ secrets: (await listSecrets(scope)).map(withoutVersion) }),
    }),
    route({
      method: 'PUT',
      path: '/secrets/{name}',
      permission: 'secrets:manage',
      summary: 'Add or replace a secret',
      body: secretSchema,
      handle: ({ scope, params, body }) => putSecret(scope, params.name, body),
    }),
    route({
      method: 'POST',
      path: '/secrets/{name}:test',
      permission: 'secrets:manage',
      summary: 'Get a new access token for an OAuth secret, without showing it',
      handle: ({ scope, params }) => testSecret(scope, params.name),
    }),
    route({
      method: 'DELETE',
      path: '/secrets/{name}',
      permission: 'secrets:manage',
      summary: 'Delete a secret',
      handle: ({ scope, params }) => deleteSecret(scope, params.name),
    }),
  ],
  catalog: secretsCatalog,
  dependencies: secretsOfMcpServers,
}
