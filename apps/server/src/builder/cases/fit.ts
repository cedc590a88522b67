// Whether cases fit the agent as a workspace has it.
import { type JsonObject, readDocument } from '@skein/flow'
import * as z from 'zod'
import { catalogOf } from '../../agents/registry/catalog.ts'
import { registryOf } from '../../agents/registry/registry.ts'
import type { Scope } from '../../evaluations/context.ts'
import { type Case, caseSchema, faultsOf } from '../../evaluations/datasets/case.ts'
import { type DatasetNames, fromStored, toStored } from '../../evaluations/datasets/names.ts'
import { type Shape, shapeWith } from '../../evaluations/datasets/shape.ts'
import { schemaError } from '../../platform/errors.ts'

const FAULTS_A_CASE = 3

/** The fields that a case may name, and the way between those names and the stored ones. */
export type Fit = { shape: Shape; names: DatasetNames }

export async function fitOf(scope: Scope, slug: string, draft: JsonObject): Promise<Fit> {
  const document = { ...readDocument(draft, scope.app.settings.limits).document, slug }
  const catalog = await catalogOf(scope, await registryOf(scope), { documents: [draft] })
  // As in a test run, a sub-agent that was never deployed is its draft.
  const drafts = new Map((await scope.app.drafts.all(scope)).map((row) => [row.slug, row.draft]))
  const agents = catalog.agents.map((one) => (one.deployed ? one : { ...one, draftOverride: drafts.get(one.slug) }))
  return {
    shape: await shapeWith(scope, { ...catalog, agents }, document),
    names: { shown: fromStored(document), stored: toStored(document) },
  }
}

const inWords = (faults: readonly { field?: string; message: string }[]) =>
  faults
    .slice(0, FAULTS_A_CASE)
    .map(({ field, message }) => (field ? `${field}: ${message}` : message))
    .join('; ')

export const misfitOf = (given: Case, { shape }: Fit): string | null => inWords(faultsOf(given, shape)) || null

/** The case in the stored names, or what is wrong with it. A model may leave out an empty part. */
export function readCase(given: Record<string, unknown>, fit: Fit): { case: Case } | { misfit: string } {
  const { modelLabelled: _, ...parts } = given
  const present = Object.entries(parts).filter(([, value]) => value !== null)
  const { data, error } = caseSchema.safeParse({ input: {}, expected: {}, ...Object.fromEntries(present) })
  if (error) return { misfit: `${inWords(schemaError(error).details.problems ?? [])}. A case is { input, expected }` }
  const misfit = misfitOf(data, fit)
  return misfit ? { misfit } : { case: fit.names.stored.ofCase(data) }
}

const record = (description: string) => z.record(z.string(), z.unknown()).nullish().describe(description)

/** Loose, so that `readCase` can name what is wrong with one case and the others are still taken. */
export const givenCaseSchema = z.looseObject({
  input: record('By the name of each input'),
  expected: record('By the name of each output. One that is left out is not compared'),
  effects: record('By step: the result that stands in for its effect, such as { status: 200, body: {} }'),
  approvals: record('By step: true or false'),
  calls: record('By step, tool or sub-agent: whether it must run'),
})

export function signatureInWords({ shape: { inputs, outputs } }: Fit): string {
  const list = (fields: Record<string, { type: string }>) =>
    Object.entries(fields)
      .map(([name, { type }]) => `${name} (${type})`)
      .join(', ') || 'none'
  return `Inputs: ${list(inputs)}. Outputs: ${list(outputs)}.`
}
