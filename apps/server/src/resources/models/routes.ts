import { modelConfigSchema } from '@skein/connectors/models'
import * as z from 'zod'
import { emptySchema } from '../../platform/http/answers.ts'
import { withoutVersion } from '../../platform/stale.ts'
import { route } from '../context.ts'
import { checkedName } from '../names.ts'
import { modelListSchema, modelSchema } from './answers.ts'
import { deleteModel, listModels, saveModel } from './service.ts'

const ignored = z.unknown().optional().describe('Ignored, so that a model can be sent back as it was read')
const bodySchema = modelConfigSchema.safeExtend({ name: ignored, hasKey: ignored, listed: ignored })

export const modelRoutes = [
  route({
    method: 'GET',
    path: '/models',
    permission: 'agents:read',
    summary: 'List the models, without their keys',
    answers: { 200: modelListSchema },
    handle: async ({ scope }) => ({ models: (await listModels(scope)).map(withoutVersion) }),
  }),
  route({
    method: 'PUT',
    path: '/models/{name}',
    permission: 'connections:manage',
    summary: 'Add or replace a model',
    body: bodySchema,
    answers: { 200: modelSchema },
    handle: ({ scope, params, body: { name: _name, hasKey: _hasKey, listed: _listed, ...config } }) =>
      saveModel(scope, checkedName(params), config),
  }),
  route({
    method: 'DELETE',
    path: '/models/{name}',
    permission: 'connections:manage',
    summary: 'Delete a model that nothing live needs',
    answers: { 200: emptySchema },
    handle: ({ scope, params }) => deleteModel(scope, checkedName(params)),
  }),
]
