import { enclosing } from '@skein/engine'
import { valuesOf } from '@skein/store/values'
import * as z from 'zod'
import { router } from '../access/api/procedure.ts'
import { requirePermission, rightOverRun } from '../access/rights/permissions.ts'
import { plainText } from '../platform/wire.ts'
import { cancelAsAsked } from './cancel.ts'
import { procedure } from './context.ts'
import { findRuns, revisionSchema, runQuerySchema } from './list.ts'
import { getRun, openTrace, recordOf } from './records/read.ts'
import { callTreeOf, versionOf } from './records/request.ts'
import { startRun } from './start.ts'
import { callFields, callOf, jsonObject } from './start-schema.ts'

const byId = z.object({ id: z.string() })

const testInput = z.strictObject({
  agent: plainText,
  ...callFields,
  revision: revisionSchema.default('draft'),
  drafts: z.array(plainText).optional(),
  pins: jsonObject.optional(),
  only: z.string().optional(),
})

export const runsRouter = router({
  test: procedure('drafts:test')
    .input(testInput)
    .mutation(async ({ ctx: { scope }, input }) => {
      const { id } = await startRun(scope, { ...input, ...callOf(input), source: 'test' })
      return getRun(scope, id)
    }),
  get: procedure('runs:read')
    .input(byId)
    .query(({ ctx, input }) => getRun(ctx.scope, input.id)),
  cancel: procedure('drafts:test')
    .input(byId)
    .mutation(async ({ ctx: { scope }, input }) => {
      requirePermission(scope.actor, rightOverRun(await recordOf(scope, input.id)))
      return cancelAsAsked(scope, input.id)
    }),
  list: procedure('runs:read')
    .input(runQuerySchema.prefault({}))
    .query(({ ctx, input }) => findRuns(ctx.scope, input)),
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
