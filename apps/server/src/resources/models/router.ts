import { modelConfigSchema } from '@skein/connectors/models'
import { router } from '../../access/api/procedure.ts'
import { procedure } from '../context.ts'
import { seenSchema } from '../names.ts'
import { deleteModel, listModels, saveModel } from './service.ts'
import { tryModel } from './trial.ts'

const editSchema = seenSchema.extend({ config: modelConfigSchema })

export const modelsRouter = router({
  list: procedure('agents:read').query(({ ctx }) => listModels(ctx.scope)),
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
