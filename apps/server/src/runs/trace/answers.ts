import * as z from 'zod'
import { anyJsonSchema, named, timeSchema } from '../../platform/http/answers.ts'
import { failureSchema, usageSchema, warningSchema } from '../records/answers.ts'

export const spanTypeSchema = named('SpanType', z.enum(['run', 'step', 'item', 'model', 'tool']))

const spanWithoutChildren = z.object({
  id: z.string(),
  type: spanTypeSchema,
  name: z.string(),
  kind: z.string().optional().describe('The kind of step'),
  status: z.enum(['running', 'waiting', 'succeeded', 'failed', 'cancelled', 'skipped']),
  revision: z.int().nullable().optional().describe('On a run span. Null for a draft'),
  input: anyJsonSchema,
  output: anyJsonSchema,
  error: failureSchema.nullable(),
  usage: usageSchema,
  warnings: z.array(warningSchema),
  startedAt: timeSchema,
  endedAt: timeSchema.nullable(),
  reused: z.literal(true).optional().describe('A replay took the result from the earlier run'),
  tries: z
    .array(z.object({ error: failureSchema, at: timeSchema }))
    .optional()
    .describe('The tries that failed before the last one'),
  supplied: z.boolean().optional().describe('A pin, a case or a person gave the result'),
  resolved: z
    .object({
      call: z.string(),
      action: z.enum(['resend', 'skip']),
      by: z.string().nullable(),
      changed: z.boolean().optional(),
    })
    .optional()
    .describe('How a replay settled an unanswered call'),
  skipped: z.string().optional().describe('Why the step was skipped'),
  condition: z.string().optional().describe("The step's if, which held, with the values that it read"),
  logs: z.array(z.string()).optional(),
  model: z
    .object({
      provider: z.string(),
      id: z.string(),
      name: z.string().optional().describe('The fallback that answered'),
    })
    .optional(),
  standsInFor: z
    .string()
    .optional()
    .describe("The model that the step names, where an evaluation's models replaced it"),
  unavailable: z
    .array(z.object({ model: z.string(), reason: z.string() }))
    .optional()
    .describe('The models before that fallback, and why each did not answer'),
  embeds: z.boolean().optional().describe("The model call made a vector of a search's query"),
  cachedTokens: z
    .object({ read: z.int(), written: z.int() })
    .optional()
    .describe("The parts of a model call's inputTokens that the provider read from its cache, and wrote to it"),
})

export type SpanFields = z.infer<typeof spanWithoutChildren>

export const spanSchema = named(
  'Span',
  spanWithoutChildren.extend({
    get children(): z.ZodArray<z.ZodType> {
      return z.array(spanSchema)
    },
  }),
)
