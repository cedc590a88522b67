import { emptySchema } from '../../platform/http/answers.ts'
import { withoutVersion } from '../../platform/stale.ts'
import { route } from '../context.ts'
import { savedSecretSchema, secretListSchema, secretTestSchema } from './answers.ts'
import { deleteSecret, listSecrets, putSecret, secretSchema, testSecret } from './service.ts'

export const secretRoutes = [
  route({
    method: 'GET',
    path: '/secrets',
    permission: 'agents:read',
    summary: 'List the secrets and the agents that use them, without their values',
    answers: { 200: secretListSchema },
    handle: async ({ scope }) => ({ secrets: (await listSecrets(scope)).map(withoutVersion) }),
  }),
  route({
    method: 'PUT',
    path: '/secrets/{name}',
    permission: 'secrets:manage',
    summary: 'Add or replace a secret',
    body: secretSchema,
    answers: { 200: savedSecretSchema },
    handle: ({ scope, params, body }) => putSecret(scope, params.name, body),
  }),
  route({
    method: 'POST',
    path: '/secrets/{name}:test',
    permission: 'secrets:manage',
    summary: 'Get a new access token for an OAuth secret, without showing it',
    answers: { 200: secretTestSchema },
    handle: ({ scope, params }) => testSecret(scope, params.name),
  }),
  route({
    method: 'DELETE',
    path: '/secrets/{name}',
    permission: 'secrets:manage',
    summary: 'Delete a secret',
    answers: { 200: emptySchema },
    handle: ({ scope, params }) => deleteSecret(scope, params.name),
  }),
]
