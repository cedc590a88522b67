import * as z from 'zod'
import { anyJsonSchema, named, type RawAnswer, timeSchema } from '../../platform/http/answers.ts'
import { failureSchema, runSchema, usageSchema, warningSchema } from '../../runs/records/answers.ts'
import { spanTypeSchema } from '../../runs/trace/answers.ts'

/** An event of the journal. Its data repeats its name as `type`. */
function spanEvent<Name extends string, Shape extends z.ZodRawShape>(name: Name, shape: Shape) {
  const data = z.object({ type: z.literal(name), span: z.string(), at: timeSchema, ...shape })
  return z.object({ event: z.literal(name), id: z.string(), data })
}

const spanEvents = [
  spanEvent('started', {
    parent: z.string().nullable(),
    spanType: spanTypeSchema,
    name: z.string(),
    kind: z.string().optional(),
    revision: z.int().nullable().optional(),
    input: anyJsonSchema,
  }),
  spanEvent('ended', {
    status: z.enum(['succeeded', 'failed', 'cancelled', 'skipped']),
    output: anyJsonSchema,
    error: failureSchema.nullable(),
    usage: usageSchema.optional(),
    reused: z.boolean().optional(),
  }),
  spanEvent('retried', { error: failureSchema }),
  spanEvent('warned', { code: warningSchema.shape.code, message: z.string() }),
  spanEvent('asked', { approval: z.object({ id: z.string(), message: z.string(), data: anyJsonSchema }) }),
  spanEvent('decided', {
    approved: z.boolean(),
    expired: z.boolean(),
    decidedBy: z.string().nullable(),
    comment: z.string().nullable(),
    data: anyJsonSchema.optional(),
  }),
  spanEvent('suspended', { until: timeSchema.nullable(), event: z.string().nullable() }),
  spanEvent('woken', { by: z.enum(['event', 'time', 'person']) }),
] as const

const runEventSchema = named(
  'RunEvent',
  z
    .discriminatedUnion('event', [
      ...spanEvents,
      z.object({
        event: z.literal('text'),
        data: z.object({ type: z.literal('text'), span: z.string(), offset: z.int(), text: z.string() }),
      }),
      z.object({ event: z.literal('waiting'), data: runSchema }),
      z.object({ event: z.literal('end'), id: z.string(), data: runSchema }),
    ])
    .describe('One server-sent event, with its data read as JSON'),
)

export type RunEvent = z.infer<typeof runEventSchema>
export type SpanEventData = z.infer<(typeof spanEvents)[number]>['data']

export const runEventsAnswer: RawAnswer = {
  description: "The run's events, until it ends",
  content: { 'text/event-stream': runEventSchema },
}

export const fruxonResultSchema = named(
  'FruxonResult',
  z.object({
    response: z.string().describe('The single text output, or else the outputs as JSON text'),
    sessionId: z.string().nullable(),
    executionRecordId: z.string().describe("The run's id"),
    links: z.array(z.unknown()).max(0),
    warnings: z.array(warningSchema),
    trace: z.object({
      agentId: z.string(),
      agentRevision: z.int().nullable(),
      duration: z.int().describe('In milliseconds'),
      inputCost: z.number(),
      outputCost: z.number(),
      totalCost: z.number(),
    }),
  }),
)
