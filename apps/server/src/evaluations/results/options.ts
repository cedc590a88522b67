import type { HeldDocument } from '@skein/store/agents'
import * as z from 'zod'
import { revisionSchema } from '../../agents/deploy/schemas.ts'
import type { GuardedCalls } from '../../runs/records/effect-stubs.ts'

const optionFields = {
  /** Sub-agents whose drafts stand in for their deployed revisions. */
  drafts: z.array(z.string()).max(1_000).default([]),
  /** By the name that the documents give: the model that stands in for it. */
  models: z.record(z.string(), z.string(), 'Expected names of models, such as { "fast": "small" }').optional(),
  repeats: z.int().min(1).max(20).default(1),
  concurrency: z.int().min(1).max(50).default(5),
  /** No case starts once the runs and the judges have cost this much. */
  budgetUsd: z.number().positive().nullable().default(null),
  allowEffects: z.boolean().default(false),
}

export const evaluateSchema = z.strictObject({
  revision: z.union([revisionSchema, z.literal('draft')], 'Expected a revision number or "draft"').default('draft'),
  ...optionFields,
})

export type EvaluationRequest = z.infer<typeof evaluateSchema> & {
  /** Sub-agents whose deployed revisions give way to these. */
  revisions?: Record<string, number>
  /** These stand in for saved drafts. */
  documents?: readonly HeldDocument[]
  /** For one that a building tool starts. */
  guard?: GuardedCalls
  /** It runs the assistant's copy in place of a draft. */
  proposed?: true
  /** The comparison of models that it is a part of. `budgetUsd` is then for all of its parts together. */
  modelComparison?: string
}
export type Options = Omit<EvaluationRequest, 'revision' | 'documents'> & {
  /** The names in `models` that no step uses. */
  unusedModels?: string[]
}
