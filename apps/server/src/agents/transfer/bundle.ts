// What an export gives and an import takes. The command line and the studio import this too, so it imports only zod and flow.
//
// `GET /export?agents=a,b&from=draft|deployed&parts=triggers,gates` gives one. Without `agents` it holds them all, and
// without `parts` every part. `POST /agents:import` takes it, and `POST /agents:dry-run` answers the same body with a `DryRun`.
import { yamlTextSchema } from '@skein/flow'
import * as z from 'zod'

/** The keys of a bundle beside its agents. */
export const PARTS = ['triggers', 'datasets', 'gates', 'connections'] as const
export type PartName = (typeof PARTS)[number]

const ofAgent = { agent: z.string().describe('The slug of one of `agents`') }

// Each item is checked by the schema of its own PUT, as it is imported.
const triggerSchema = z
  .looseObject({ ...ofAgent, name: z.string(), kind: z.string() })
  .describe('With the settings that its PUT takes. `enabled` counts only for a trigger that is new')

const datasetSchema = z
  .looseObject({
    ...ofAgent,
    name: z.string(),
    cases: z.array(z.unknown()),
    scorers: z.array(z.unknown()).optional(),
    modelLabelled: z.boolean().optional(),
  })
  .describe('As its PUT takes it in JSON')

const gateSchema = z.looseObject({ ...ofAgent, dataset: z.string() }).describe('With the rules that its PUT takes')

const connectionSchema = z
  .looseObject({
    name: z.string(),
    kind: z.string(),
    document: z.unknown().optional().describe('An OpenAPI description, as an object or as text'),
    description: z
      .looseObject({ operations: z.array(z.unknown()) })
      .optional()
      .describe('In place of `document`: the operations that the agents call, as an export gives them'),
  })
  .describe('With the settings that its PUT takes, which count only for a connection that is new')

export const ITEM_KINDS = ['agent', 'trigger', 'dataset', 'gate', 'connection'] as const

/** A gate's `name` is its agent's slug. */
export const itemSchema = z.object({
  kind: z.enum(ITEM_KINDS),
  name: z.string(),
  agent: z.string().optional().describe('The agent of a trigger, a dataset or a gate'),
})

const revisionSchema = z
  .int()
  .min(1)
  .max(2 ** 31 - 1)

export const bundleSchema = z.object({
  agents: z.array(z.unknown(), 'Expected a list of agent documents'),
  pinned: z.array(z.strictObject({ revision: revisionSchema, document: z.unknown() })).optional(),
  wanted: z
    .array(z.int().min(0))
    .optional()
    .describe(
      'Indexes of the `agents` that are imported for their own sake even if a pin reaches them, as the first is',
    ),
  yaml: z
    .array(z.strictObject({ ...ofAgent, revision: revisionSchema.optional(), text: yamlTextSchema }))
    .optional()
    .describe(
      'How agents, or with `revision` pinned documents, are written. It gives comments and layout, never meaning',
    ),
  triggers: z.array(triggerSchema).optional(),
  datasets: z.array(datasetSchema).optional(),
  gates: z.array(gateSchema).optional(),
  connections: z.array(connectionSchema).optional(),
  leftOut: z
    .array(itemSchema.extend({ message: z.string() }))
    .optional()
    .describe('What the export could not carry. An import does nothing with it'),
  partsOptional: z
    .boolean()
    .optional()
    .describe(
      'A trigger, dataset, gate or connection that is here already or cannot be taken is skipped, and a new gate holds from the next deploy',
    ),
})

export type Bundle = z.infer<typeof bundleSchema>
export type Item = z.infer<typeof itemSchema>
export type BundledTrigger = z.infer<typeof triggerSchema>
export type BundledDataset = z.infer<typeof datasetSchema>
export type BundledGate = z.infer<typeof gateSchema>
export type BundledConnection = z.infer<typeof connectionSchema>
export type LeftOut = NonNullable<Bundle['leftOut']>[number]

/** As it stands in a sentence, such as "the trigger nightly of briefing". */
export function describeItem({ kind, name, agent }: Item): string {
  if (kind === 'gate') return `the gate of ${name}`
  return `the ${kind} ${name}${agent === undefined ? '' : ` of ${agent}`}`
}

export type { Change, DryRun, ImportResult, Lack, NewAddress } from './answers.ts'
