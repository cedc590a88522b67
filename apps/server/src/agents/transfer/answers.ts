import * as z from 'zod'
import { NAMED_KINDS } from '../../platform/dependency.ts'
import { named } from '../../platform/http/answers.ts'
import { agentProblemSchema } from '../answers.ts'
import { bundleSchema, itemSchema } from './bundle.ts'

export const agentExportSchema = named('AgentExport', bundleSchema)

const changeSchema = named(
  'ImportChange',
  itemSchema.extend({
    effect: z
      .enum(['new', 'changed', 'same', 'kept', 'skipped'])
      .describe('`kept` is here and stays, though the bundle lacks it. `skipped` is in the bundle and is not taken'),
    summary: z.string().optional().describe('What changes, or why nothing does'),
  }),
)

const newAddressSchema = named(
  'NewAddress',
  z.object({
    agent: z.string(),
    name: z.string(),
    path: z.string().describe("The trigger's address on this server"),
    url: z.string().nullable().describe('The whole address, if SKEIN_PUBLIC_URL is set'),
    secret: z.string().optional().describe('Its signing secret, if that was made just now. It is not shown again'),
  }),
)

export const importResultSchema = named(
  'ImportResult',
  z.object({
    agents: z.array(z.object({ slug: z.string(), revision: z.int().nullable().describe('Null without `deploy`') })),
    warnings: z.array(agentProblemSchema),
    errors: z.array(agentProblemSchema).optional(),
    changes: z.array(changeSchema).optional().describe('Of triggers, datasets, gates and connections'),
    addresses: z.array(newAddressSchema).optional().describe('Of the triggers that got an address or a secret'),
  }),
)

const lackSchema = named(
  'ImportLack',
  z.object({
    kind: z.enum([...NAMED_KINDS, 'operation']),
    name: z.string().describe('An operation is named as `connection.operation`'),
    neededBy: z.array(itemSchema),
  }),
)

export const dryRunSchema = named(
  'ImportDryRun',
  z.object({
    ok: z.boolean().describe('The same request to `:import` would succeed, as things stand'),
    changes: z.array(changeSchema).describe('Of agents too'),
    missing: z.array(lackSchema).describe('All that the bundle names and neither it nor this organization has'),
    missingRights: z.array(z.string()),
    gates: z
      .array(
        z.object({
          gate: z.string().describe('The agent whose gate asks'),
          agent: z.string(),
          dataset: z.string(),
          status: z.enum(['passed', 'failed', 'inconclusive', 'missing', 'running']),
          message: z.string(),
          side: z
            .enum(['candidate', 'baseline'])
            .nullable()
            .describe("Whose results keep it from passing: the bundle's, or those of what is deployed"),
          isOfPin: z.boolean().optional().describe('It judges a revision that comes only for a pin'),
        }),
      )
      .describe("The checks of the gates that would hold the deploy, the bundle's own among them"),
    problems: z.array(agentProblemSchema).describe("The errors and warnings of the agents' documents"),
    refusals: z
      .array(z.object({ code: z.string(), message: z.string() }))
      .describe('Each reason why it would be refused. Empty if `ok`'),
  }),
)

export type Change = z.infer<typeof changeSchema>
export type NewAddress = z.infer<typeof newAddressSchema>
export type ImportResult = z.infer<typeof importResultSchema>
export type Lack = z.infer<typeof lackSchema>
export type DryRun = z.infer<typeof dryRunSchema>
