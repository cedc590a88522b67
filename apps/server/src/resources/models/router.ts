import { listingOf, modelConfigSchema } from '@skein/connectors/models'
import * as z from 'zod'
import { router } from '../../access/api/procedure.ts'
import { procedure } from '../context.ts'
import { seenSchema } from '../names.ts'
import { deleteModel, listModels, saveModel } from './service.ts'
import { tryModel } from './trial.ts'

const editSchema = seenSchema.extend({ config: modelConfigSchema })
const { provider, preset, model, baseUrl, isProxy } = modelConfigSchema.shape
const placeSchema = z.object({ provider, preset, model, baseUrl, isProxy })

export const modelsRouter = router({
  list: procedure('agents:read').query(({ ctx }) => listModels(ctx.scope)),
  /** What the table of prices says of settings that need not be saved. */
  listing: procedure('agents:read')
    .input(placeSchema)
    .query(async ({ input }) => (await listingOf(input)) ?? null),
  save: procedure('connections:manage')
    .input(editSchema)
    .mutation(({ ctx, input }) => saveModel(ctx.scope, input.name, input.config, input.basedOn)),
  test: procedure('connections:manage')
    .input(editSchema)
    .mutation(({ ctx, input }) => tryModel(ctx.scope, input.name, input.config)),
  delete: procedure('connections:manage')
    .input(seenSchema)
    .mutation(({ ctx, input }) => deleteModel(ctx.scope, input.name, input.basedOn)),
})
