import * as z from 'zod'
import { named, timeSchema } from '../platform/http/answers.ts'

const rangeSchema = z.array(z.int()).length(2).describe('The start and the end of some characters')

export const agentProblemSchema = named(
  'AgentProblem',
  z
    .object({
      code: z.string(),
      severity: z.enum(['error', 'warning']),
      agent: z.string(),
      step: z.string().optional(),
      field: z.string().optional().describe('`path` as text'),
      place: z.string().optional().describe("`path` as the studio's labels"),
      message: z.string(),
      path: z
        .array(z.union([z.string(), z.int()]))
        .optional()
        .describe('Within the step if there is one, or else within the document'),
      range: rangeSchema.optional(),
      fix: z.object({ range: rangeSchema.optional(), text: z.string() }).optional(),
      variable: z.string().optional().describe('With unknown-variable: the name that is missing'),
      unknownKey: z.literal(true).optional().describe('The format has no such key as the last of `path`'),
    })
    .describe("An error or a warning from checking an agent's document"),
)

export const agentDocumentSchema = named(
  'AgentDocument',
  z
    .looseObject({ format: z.literal(1), slug: z.string() })
    .describe('An agent file. GET /agent.schema.json gives its whole schema'),
)

const draftSchema = z.unknown().describe('An agent file, which may hold errors')

const agentState = z.object({
  id: z.string(),
  slug: z.string(),
  name: z.string().nullable(),
  description: z.string().nullable(),
  deployed: z.int().nullable().describe('The deployed revision'),
  canary: z.object({ revision: z.int(), percent: z.number() }).nullable(),
  changed: z.boolean().describe('The draft differs from what is deployed'),
  updatedAt: timeSchema,
  updatedBy: z.string(),
})

export const agentWithDraftSchema = named('Agent', agentState.extend({ draft: draftSchema, version: z.int() }))

const agentSummarySchema = named(
  'AgentSummary',
  agentState.extend({ calls: z.array(z.string()), usedBy: z.array(z.string()) }),
)

export const agentListSchema = named('AgentList', z.object({ agents: z.array(agentSummarySchema) }))

export const deployResultSchema = named(
  'DeployResult',
  z.object({ slug: z.string(), revision: z.int(), warnings: z.array(agentProblemSchema).optional() }),
)

export const connectionProblemsSchema = named(
  'ConnectionProblems',
  z.object({
    connection: z.string(),
    problems: z.array(agentProblemSchema.extend({ revision: z.int() })),
    failure: z.string().nullable().describe('Why an MCP server could not be asked. Its earlier list was used'),
  }),
)

export const canaryResultSchema = named('CanaryResult', deployResultSchema.extend({ revision: z.int().nullable() }))

const revisionSummarySchema = named(
  'Revision',
  z.object({
    revision: z.int(),
    author: z.string(),
    askedBy: z.string().nullable().describe('Who asked for the deploy, if the author approved a request'),
    note: z.string().nullable(),
    createdAt: timeSchema,
    deployedAt: timeSchema.nullable(),
    status: z.enum(['deployed', 'canary']).nullable(),
  }),
)

export const revisionListSchema = named('RevisionList', z.object({ revisions: z.array(revisionSummarySchema) }))
