import { slugSchema } from '@skein/flow'
import * as z from 'zod'
import { router } from '../../access/api/procedure.ts'
import { procedure } from '../../evaluations/context.ts'
import { basedOnSchema } from '../../platform/stale.ts'
import { plainText } from '../../platform/wire.ts'
import { assistantSettingSchema, assistantSettings, setAssistantSettings } from './settings.ts'

const LONGEST_REQUEST = 20_000

const id = plainText.max(200)

const askSchema = z.object({
  agent: id,
  text: z
    .string()
    .trim()
    .min(1, 'Say what the assistant should do')
    .max(LONGEST_REQUEST, `A request has at most ${LONGEST_REQUEST.toLocaleString('en-US')} characters`),
  evidence: z
    .discriminatedUnion('type', [
      z.object({ type: z.literal('span'), runId: id, span: z.int32().min(0) }),
      z.object({ type: z.literal('cases'), evaluationId: id, position: z.int32().min(0).optional() }),
    ])
    .optional(),
  dataset: id.optional(),
  /** The id of the open proposal, to go on with its copy and its conversation. */
  continues: id.optional(),
  /** Discards the open proposal. Without this or `continues`, an open one is refused with `proposal-open`. */
  replace: z.boolean().optional(),
})

export type Ask = z.infer<typeof askSchema>

// All but the settings needs the building tools, which are loaded on first use.
export const assistantRouter = router({
  settings: procedure('agents:read').query(({ ctx }) => assistantSettings(ctx.scope)),
  setSettings: procedure('connections:manage')
    .input(assistantSettingSchema.extend({ basedOn: basedOnSchema }))
    .mutation(({ ctx, input }) => setAssistantSettings(ctx.scope, input, input.basedOn)),
  /** Refuses with `assistant-not-set-up`, `proposal-open`, `assistant-busy`, or `other-agent` with that `agent`. */
  ask: procedure('drafts:write')
    .input(askSchema)
    .mutation(async ({ ctx, input }) => (await import('./ask.ts')).ask(ctx.scope, input)),
  /** The same for an agent that is yet to be made. */
  describe: procedure('drafts:write')
    .input(askSchema.pick({ text: true }).extend({ agent: slugSchema, name: z.string().trim().optional() }))
    .mutation(async ({ ctx, input }) => (await import('./describe.ts')).askForNewAgent(ctx.scope, input)),
  proposal: procedure('drafts:write')
    .input(z.object({ agent: id }))
    .query(async ({ ctx, input }) => (await import('./view.ts')).proposalOf(ctx.scope, input.agent)),
  stop: procedure('drafts:write')
    .input(z.object({ id }))
    .mutation(async ({ ctx, input }) => (await import('./close.ts')).stopProposal(ctx.scope, input.id)),
  close: procedure('drafts:write')
    .input(z.object({ id, addCases: z.boolean().default(false) }))
    .mutation(async ({ ctx, input }) =>
      (await import('./close.ts')).closeProposal(ctx.scope, input.id, input.addCases),
    ),
})
