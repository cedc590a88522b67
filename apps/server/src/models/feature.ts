import { modelConfigSchema } from '@skein/connectors/models'
import type { Feature } from '../base/app.ts'
import { withoutVersion } from '../base/stale.ts'
import { route } from '../http/route.ts'
import { checkedName } from './connections.ts'
import { rateLimiters } from './rate-limits.ts'
import { storedModels } from './registry.ts'
import { deleteModel, listModels, saveModel } from './service.ts'

export const modelsFeature: Feature = {
  // From now on it hears of the calls that other processes make.
  start: (app) => void rateLimiters(app),
  routes: [
    route({
      method: 'GET',
      path: '/models',
      permission: 'agents:read',
      summary: 'List the models, without their keys',
      handle: async ({ scope }) => ({ models: (await listModels(scope)).map(withoutVersion) }),
    }),
    route({
      method: 'PUT',
      path: '/models/{name}',
      permission: 'connections:manage',
      summary: 'Add or replace a model',
      body: modelConfigSchema,
      handle: ({ scope, params, body }) => saveModel(scope, checkedName(params), body),
    }),
    route({
      method: 'DELETE',
      path: '/models/{name}',
      permission: 'connections:manage',
      summary: 'Delete a model that nothing live needs',
      handle: ({ scope, params }) => deleteModel(scope, checkedName(params)),
    }),
  ],
  async setUpOrg(org) {
    await saveModel(org, 'simulated', { provider: 'simulated', model: 'simulated' })
  },
  catalog: async (org) => ({ models: [...(await storedModels(org).get()).keys()] }),
}
