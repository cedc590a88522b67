import { WARNING_CODES } from '@skein/engine'
import * as z from 'zod'
import { anyJsonSchema, anyObjectSchema, named, timeSchema } from '../../platform/http/answers.ts'

export const stepPathSchema = z.array(z.string()).describe('The names of the steps that lead to it')

export const usageSchema = named(
  'Usage',
  z.object({
    inputTokens: z.int(),
    outputTokens: z.int(),
    costUsd: z.number(),
    partial: z.boolean().describe('Some calls could not be priced or counted'),
  }),
)

export const failureSchema = named('Failure', z.object({ code: z.string(), message: z.string(), path: stepPathSchema }))

export const warningSchema = named(
  'Warning',
  failureSchema.extend({ code: z.string().describe(`Such as ${WARNING_CODES.join(', ')}`) }),
)

export const runStatusSchema = named(
  'RunStatus',
  z.enum(['queued', 'running', 'waiting', 'succeeded', 'failed', 'cancelled']),
)

export const waitSchema = named(
  'Wait',
  z.object({
    path: stepPathSchema,
    until: timeSchema.nullable(),
    event: z.string().nullable().describe('The key of the event that it waits for'),
  }),
)

export type Wait = z.infer<typeof waitSchema>

export const ratingSchema = z.enum(['up', 'down'])

export const feedbackSchema = named(
  'Feedback',
  z
    .object({ rating: ratingSchema, comment: z.string().nullable(), givenAt: timeSchema })
    .describe('What the person who got the answer thought of it'),
)

export type FeedbackView = z.infer<typeof feedbackSchema>

export const starterSchema = named(
  'Starter',
  z
    .object({ type: z.enum(['key', 'user', 'trigger']), id: z.string(), name: z.string() })
    .describe('The API key, person or trigger that started a run'),
)

export const runSchema = named(
  'Run',
  z
    .object({
      id: z.string(),
      agent: z.string(),
      revision: z.int().nullable().describe('Null for a run of a draft'),
      status: runStatusSchema,
      output: anyObjectSchema.nullable(),
      error: failureSchema.nullable(),
      warnings: z.array(warningSchema),
      usage: usageSchema,
      waitingOn: z.array(z.object({ id: z.string(), message: z.string() })).describe('Its pending approvals'),
      waits: z.array(waitSchema).describe('What else it waits for'),
      startedAt: timeSchema,
      endedAt: timeSchema.nullable(),
      sessionId: z.string().nullable(),
      simulated: z.boolean().describe('A simulated model answered in it, or below it'),
      feedback: feedbackSchema.optional(),
      startedBy: starterSchema.optional(),
      replayOf: z.string().optional().describe('The run that it replays'),
      rootId: z.string().optional().describe('On a nested run: the run at the top'),
      caller: z.object({ agent: z.string(), step: z.string() }).optional().describe('On a nested run: what called it'),
    })
    .describe('A run'),
)

export const runSourceSchema = z.enum(['api', 'test', 'evaluation', 'trigger', 'openai', 'assistant'])

const listedRunSchema = named(
  'ListedRun',
  runSchema
    .omit({ output: true, waitingOn: true, waits: true })
    .extend({ source: runSourceSchema, trigger: z.string().nullable().describe('The trigger that started it') }),
)

export const runPageSchema = named(
  'RunPage',
  z.object({ runs: z.array(listedRunSchema), nextCursor: z.string().optional() }),
)

/** Of a route that starts a run, and may wait for its end. */
export const startedRunAnswers = { 200: runSchema, 202: runSchema }

const notificationSchema = named(
  'ApprovalNotification',
  z.object({
    connection: z.string(),
    to: z.string(),
    status: z
      .enum(['pending', 'sent', 'failed', 'skipped'])
      .describe('`sent`: the mail server or Slack took it. `skipped`: the approval ended first'),
    error: z.string().nullable().describe('Why the last try failed. While it is `pending`, another follows'),
  }),
)
export type ApprovalNotification = z.infer<typeof notificationSchema>

export const approvalSchema = named(
  'Approval',
  z.object({
    id: z.string(),
    runId: z.string().describe('The root run'),
    agent: z.string().describe('The agent that holds the step'),
    path: stepPathSchema,
    message: z.string(),
    data: anyJsonSchema,
    askedData: anyJsonSchema.optional().describe('What `data` was before the person who approved edited it'),
    sessionId: z.string().nullable(),
    status: z.enum(['pending', 'approved', 'rejected', 'expired', 'withdrawn']),
    askedAt: timeSchema,
    expiresAt: timeSchema.nullable(),
    decidedAt: timeSchema.nullable(),
    decidedBy: z.string().nullable(),
    comment: z.string().nullable(),
    notifications: z.array(notificationSchema).optional().describe('One for each recipient, if it has `notify`'),
  }),
)

export type Approval = z.infer<typeof approvalSchema>
