import * as z from 'zod'
import { agentProblemSchema } from '../../agents/answers.ts'
import { gateCheckSchema } from '../../evaluations/gate/answers.ts'
import { named } from '../../platform/http/answers.ts'
import { runSchema, stepPathSchema } from '../../runs/records/answers.ts'

const requestProblemSchema = named('RequestProblem', agentProblemSchema.partial({ agent: true }))

const unansweredCallSchema = z.object({
  path: stepPathSchema,
  span: z.string(),
  description: z.string(),
  excerpt: z.string(),
})

const dependentSchema = z.object({
  kind: z.string().describe('agent, knowledge, model or slackBot'),
  name: z.string(),
  agent: z.string().optional().describe('Of a trigger'),
  revision: z.int().optional().describe('Of an agent'),
  step: z.string().optional().describe("Of an agent. Left out where the agent's outputs need it"),
})

/** The body of every refusal. Its optional members are the `details` that some route gives an `ApiError`. */
export const problemSchema = named(
  'Problem',
  z
    .object({
      type: z.string(),
      title: z.string(),
      status: z.int(),
      code: z.string(),
      detail: z.string(),
      problems: z.array(requestProblemSchema).optional().describe('Each fault of an input or a document'),
      limit: z.string().optional().describe('With limit-exceeded: the name of the limit'),
      retryAfter: z.number().optional().describe('With rate-limited: the seconds to wait'),
      runId: z.string().optional().describe("With idempotency-key-reused: the first request's run"),
      dependents: z.array(dependentSchema).optional().describe('With in-use: what needs it'),
      checks: z.array(gateCheckSchema).optional().describe('With gate-failed'),
      unanswered: z.array(stepPathSchema).optional().describe('With unanswered-call: the paths to resolve'),
      calls: z.array(unansweredCallSchema).optional().describe('With unanswered-call'),
      slug: z.string().optional().describe('With stale-draft: the agent'),
      draft: z.unknown().optional().describe('With stale-draft: the draft as it is now'),
      version: z
        .union([z.int(), z.string(), z.null()])
        .optional()
        .describe("With stale-draft: that draft's number. With stale: the version there is now, or null if it is gone"),
      updatedBy: z.string().optional().describe('With stale-draft: who changed it'),
      executionRecordId: z.string().optional().describe('With a 424: the id of the run that did not succeed'),
      run: runSchema.optional().describe('With a 424: that run'),
    })
    .describe('A problem document, as RFC 9457 defines it'),
)
