import { remoteServerSchema } from '@skein/connectors/mcp'
import { router } from '../../access/api/procedure.ts'
import { withUsedBy } from '../connections/used-by.ts'
import { procedure } from '../context.ts'
import { namedSchema, seenSchema } from '../names.ts'
import { saveMcpServer } from './save.ts'
import { deleteMcpServer, listMcpServers } from './service.ts'
import { listMcpTools } from './tools.ts'

export const mcpRouter = router({
  list: procedure('connections:manage').query(async ({ ctx }) =>
    withUsedBy(ctx.scope, await listMcpServers(ctx.scope)),
  ),
  save: procedure('connections:manage')
    .input(seenSchema.extend({ config: remoteServerSchema }))
    .mutation(({ ctx, input }) => saveMcpServer(ctx.scope, input.name, input.config, input.basedOn)),
  delete: procedure('connections:manage')
    .input(seenSchema)
    .mutation(({ ctx, input }) => deleteMcpServer(ctx.scope, input.name, input.basedOn)),
  tools: procedure('drafts:write')
    .input(namedSchema)
    .query(({ ctx, input }) => listMcpTools(ctx.scope, input.name)),
  endpoint: procedure('agents:read').query(({ ctx }) => `/v1/${ctx.scope.slug}/mcp`),
})
