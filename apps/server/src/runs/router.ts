import { enclosing } from '@skein/engine'
import { listRuns } from '@skein/store/runs'
import { valuesOf } from '@skein/store/values'
import * as z from 'zod'
import { router } from '../access/api/procedure.ts'
import { agentCreatedAt } from '../agents/registry/drafts.ts'
import { formatCursor, paging, parseCursor, plainText } from '../platform/wire.ts'
import { cancelRun } from './cancel.ts'
import { procedure } from './context.ts'
import { runStatusSchema } from './records/answers.ts'
import { getRun, listRowsOf, openTrace } from './records/read.ts'
import { callTreeOf, versionOf } from './records/request.ts'
import { startRun } from './start.ts'
import { callFields, callOf, jsonObject } from './start-schema.ts'

const byId = z.object({ id: z.string() })
const revisionSchema = z.union([z.int32().positive(), z.literal('draft')])
const timeSchema = z.iso.datetime({ offset: true }).transform((time) => Date.parse(time))

const testInput = z.strictObject({
  agent: plainText,
  ...callFields,
  revision: revisionSchema.default('draft'),
  drafts: z.array(plainText).optional(),
  pins: jsonObject.optional(),
  only: z.string().optional(),
})

const listInput = z
  .object({
    agent: plainText.optional(),
    revision: revisionSchema.optional(),
    status: runStatusSchema.optional(),
    warned: z.boolean().optional(),
    source: z.enum(['api', 'test', 'evaluation', 'trigger']).optional(),
    /** The name of one of the agent's triggers. */
    trigger: plainText.optional(),
    sessionId: plainText.optional(),
    text: z.string().max(200).optional(),
    /** Counted back from each request by the server's clock, so that a list which stays open keeps up. */
    lastMs: z.int().positive().optional(),
    from: timeSchema.optional(),
    to: timeSchema.optional(),
    nested: z.boolean().optional(),
    ...paging,
  })
  .refine(({ agent, trigger }) => agent || !trigger, 'Choose the agent whose trigger it is')

export const runsRouter = router({
  test: procedure('agents:write')
    .input(testInput)
    .mutation(async ({ ctx: { scope }, input }) => {
      const { id } = await startRun(scope, { ...input, ...callOf(input), source: 'test' })
      return getRun(scope, id)
    }),
  get: procedure('runs:read')
    .input(byId)
    .query(({ ctx, input }) => getRun(ctx.scope, input.id)),
  cancel: procedure('runs:execute')
    .input(byId)
    .mutation(({ ctx, input }) => cancelRun(ctx.scope, input.id)),
  list: procedure('runs:read')
    .input(listInput.prefault({}))
    .query(async ({ ctx, input: { limit, cursor, revision, trigger, lastMs, ...filter } }) => {
      const from = lastMs ? Date.now() - lastMs : filter.from
      const createdAt = filter.agent && (await agentCreatedAt(ctx.scope, filter.agent))
      const where = {
        ...filter,
        revision: revision === 'draft' ? null : revision,
        from: createdAt ? Math.max(createdAt, from ?? 0) : from,
        ...(trigger && {
          triggerId: (await ctx.scope.app.findTrigger(ctx.scope, { agent: filter.agent ?? '', name: trigger })).id,
        }),
      }
      const { items, next } = await listRuns(ctx.scope.db, where, limit, parseCursor(cursor))
      return { items: await listRowsOf(ctx.scope, items), nextCursor: formatCursor(next) }
    }),
  input: procedure('runs:read')
    .input(byId)
    .query(async ({ ctx, input }) => {
      const { root, top } = await openTrace(ctx.scope, input.id)
      return { input: await valuesOf(ctx.scope.db).read(top?.input ?? {}), sessionId: root.sessionId }
    }),
  /** The document that the run around a span used. A sub-agent made of a model and instructions has none. */
  document: procedure('runs:read')
    .input(z.object({ runId: z.string(), span: z.int().min(0).optional() }))
    .query(async ({ ctx: { scope }, input }) => {
      const { root, journal, top } = await openTrace(scope, input.runId)
      const run = enclosing(input.span === undefined ? top : journal.trace.spans[input.span], 'run')
      return versionOf(await callTreeOf(scope, root.id), run) ?? null
    }),
})
