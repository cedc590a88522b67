import * as z from 'zod'
import { router } from '../../access/api/procedure.ts'
import { plainText } from '../../platform/wire.ts'
import { procedure } from '../context.ts'
import { replaysOfRun, runsOfSameInput } from './links.ts'
import { planReplay, replayFields, subAgentsOfRun } from './service.ts'
import { startReplayAsSeen, treeHashOf } from './start-as-seen.ts'

const ofRun = z.object({ runId: plainText })
const ask = ofRun.extend(replayFields)

export const replayRouter = router({
  subAgents: procedure('runs:read')
    .input(ofRun)
    .query(({ ctx, input }) => subAgentsOfRun(ctx.scope, input.runId)),
  list: procedure('runs:read')
    .input(ofRun)
    .query(({ ctx, input }) => replaysOfRun(ctx.scope, input.runId)),
  related: procedure('runs:read')
    .input(ofRun)
    .query(({ ctx, input }) => runsOfSameInput(ctx.scope, input.runId)),
  preview: procedure('drafts:test')
    .input(ask)
    .query(async ({ ctx, input }) => {
      const { startRequest, preview } = await planReplay(ctx.scope, input.runId, input)
      return { ...preview, treeHash: treeHashOf(startRequest) }
    }),
  start: procedure('drafts:test')
    .input(ask.extend({ newest: plainText.nullable().default(null), treeHash: z.string().optional() }))
    .mutation(({ ctx, input: { runId, newest, treeHash, ...ask } }) =>
      startReplayAsSeen(ctx.scope, runId, ask, { newest, treeHash }),
    ),
})
