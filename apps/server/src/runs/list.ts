import { type ListedRun, listRuns } from '@skein/store/runs'
import { firstWaitsOf } from '@skein/store/suspensions'
import { TriggerRepository } from '@skein/store/triggers'
import * as z from 'zod'
import { agentCreatedAt } from '../agents/registry/drafts.ts'
import { formatCursor, paging, parseCursor, parseTime, plainText, queryFlag } from '../platform/wire.ts'
import type { Org } from './context.ts'
import { ratingSchema, runSourceSchema, runStatusSchema } from './records/answers.ts'
import { feedbackViewsOf } from './records/feedback.ts'
import { listItemOf, waitViewOf } from './records/read.ts'

const numberedRevision = z.int32().positive()
export const revisionSchema = z.union([numberedRevision, z.literal('draft')])
const timeSchema = z.iso.datetime({ offset: true })

const querySchema = z.object({
  agent: plainText.optional(),
  revision: revisionSchema.optional(),
  status: runStatusSchema.optional(),
  warned: z.boolean().optional(),
  source: runSourceSchema.optional(),
  /** The name of one of the agent's triggers. */
  trigger: plainText.optional(),
  /** The id of a key, a person or a trigger. `key` is the same, as the usage names it. */
  startedBy: plainText.optional(),
  key: plainText.optional(),
  step: plainText.optional(),
  model: plainText.optional(),
  test: z.boolean().optional(),
  sessionId: plainText.optional(),
  feedback: ratingSchema.optional(),
  text: z.string().max(200).optional(),
  /** Counted back from each request by the server's clock, so that a list which stays open keeps up. */
  lastMs: z.int().positive().optional(),
  from: timeSchema.optional(),
  to: timeSchema.optional(),
  nested: z.boolean().optional(),
  ...paging,
})

const hasAgentOfTrigger = ({ agent, trigger }: { agent?: string; trigger?: string }) => agent || !trigger
const NO_AGENT = 'Choose the agent whose trigger it is'

export const runQuerySchema = querySchema.refine(hasAgentOfTrigger, NO_AGENT)

/** The same in an address, where every value is text. */
export const runQueryInAddress = z
  .strictObject({
    ...querySchema.omit({ lastMs: true }).shape,
    revision: z.union([z.literal('draft'), z.coerce.number().pipe(numberedRevision)]).optional(),
    warned: queryFlag.optional(),
    test: queryFlag.optional(),
    nested: queryFlag.optional(),
    limit: z.coerce.number().pipe(paging.limit.unwrap()).default(paging.limit.parse(undefined)),
  })
  .refine(hasAgentOfTrigger, NO_AGENT)

/** A page of runs, the newest first. */
export async function findRuns(org: Org, query: z.infer<typeof runQuerySchema>) {
  const { limit, cursor, revision, trigger, key, lastMs, ...filter } = query
  const from = lastMs ? Date.now() - lastMs : parseTime(filter.from)
  const createdAt = filter.agent && (await agentCreatedAt(org, filter.agent))
  const where = {
    ...filter,
    startedBy: key ?? filter.startedBy,
    revision: revision === 'draft' ? null : revision,
    from: createdAt ? Math.max(createdAt, from ?? 0) : from,
    to: parseTime(filter.to),
    triggerId: trigger ? (await org.app.findTrigger(org, { agent: filter.agent ?? '', name: trigger })).id : undefined,
  }
  const { items, next } = await listRuns(org.db, where, limit, parseCursor(cursor))
  return { items: await rowsOf(org, items), nextCursor: formatCursor(next) }
}

/** A root run that is parked comes with the first of its waits. `triggerKind` is null once the trigger is deleted. */
async function rowsOf(org: Org, runs: ListedRun[]) {
  const idsOf = (some: ListedRun[]) => some.map(({ id }) => id)
  const roots = runs.filter(({ span }) => span === 0)
  const waits = await firstWaitsOf(org.db, idsOf(roots.filter(({ status }) => status === 'waiting')))
  const feedback = await feedbackViewsOf(org, idsOf(roots))
  const kinds = await new TriggerRepository(org.db).kindsOf(runs.flatMap(({ triggerId }) => triggerId ?? []))
  return runs.map(({ triggerId, ...run }) => {
    const wait = waits.get(run.id)
    return {
      ...listItemOf(run, feedback.get(run.id)),
      wait: wait ? waitViewOf(wait) : null,
      triggerKind: kinds.get(triggerId ?? '') ?? null,
    }
  })
}
