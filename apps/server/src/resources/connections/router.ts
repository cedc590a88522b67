import { connectionSettingsSchema } from '@skein/connectors/connections'
import * as z from 'zod'
import { router } from '../../access/api/procedure.ts'
import { procedure } from '../context.ts'
import { refreshForViewing } from '../mcp/refresh.ts'
import { namedSchema, seenSchema } from '../names.ts'
import { detectColumns, detectionSchema } from './detect-columns.ts'
import { inspectConnection } from './inspect.ts'
import { knownConnections } from './known.ts'
import { problemsOfMcpServers } from './problems.ts'
import { saveConnection } from './save.ts'
import { searchOperations } from './search.ts'
import { deleteConnection, listConnections, listOperations, testConnection } from './service.ts'

const [managing, reading] = [procedure('connections:manage'), procedure('agents:read')]

const MOST_WANTED = 2000
const wantedSchema = z.array(z.object({ name: z.string().max(200), operation: z.string().max(2000) })).max(MOST_WANTED)

export const connectionsRouter = router({
  list: managing.query(({ ctx }) => listConnections(ctx.scope)),
  inspect: managing
    .input(namedSchema.partial().extend({ settings: connectionSettingsSchema, gzippedFile: z.string().optional() }))
    .mutation(({ ctx, input }) => inspectConnection(ctx.scope, input)),
  save: managing
    .input(
      seenSchema.extend({
        settings: connectionSettingsSchema,
        keepsOperations: z.boolean().optional(),
        inspected: z.string().max(100).optional(),
      }),
    )
    .mutation(({ ctx, input }) => saveConnection(ctx.scope, input.name, input.settings, input)),
  delete: managing
    .input(seenSchema)
    .mutation(({ ctx, input }) => deleteConnection(ctx.scope, input.name, input.basedOn)),
  test: managing.input(namedSchema).mutation(({ ctx, input }) => testConnection(ctx.scope, input.name)),
  columns: procedure('drafts:write')
    .input(detectionSchema)
    .mutation(({ ctx, input }) => detectColumns(ctx.scope, input)),
  operations: reading.input(namedSchema).query(({ ctx, input }) => listOperations(ctx.scope, input.name)),
  search: reading
    .input(z.object({ text: z.string().max(200), connection: z.string().max(200).optional() }))
    .query(({ ctx, input }) => searchOperations(ctx.scope, input)),
  known: reading.input(z.object({ wanted: wantedSchema })).query(async ({ ctx, input: { wanted } }) => {
    await refreshForViewing(
      ctx.scope,
      wanted.map(({ name }) => name),
    )
    return knownConnections(ctx.scope, wanted)
  }),
  problems: reading.query(({ ctx }) => problemsOfMcpServers(ctx.scope)),
})
