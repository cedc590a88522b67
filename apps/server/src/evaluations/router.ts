import * as z from 'zod'
import { router } from '../access/api/procedure.ts'
import { requirePermission } from '../access/rights/permissions.ts'
import { percentSchema } from '../agents/deploy/canary.ts'
import { deploySchema } from '../agents/deploy/schemas.ts'
import { documentsOfRequest } from '../agents/deploy-requests/read.ts'
import { basedOnSchema } from '../platform/stale.ts'
import { type Org, procedure } from './context.ts'
import { addRuns, MAX_RUNS_AT_ONCE } from './datasets/add-runs.ts'
import { scorersFor } from './datasets/applicable.ts'
import { caseSchema } from './datasets/case.ts'
import { coverageOfDataset } from './datasets/coverage.ts'
import * as edits from './datasets/edits.ts'
import { caseOfRun } from './datasets/from-run.ts'
import { gatesReading } from './datasets/gated.ts'
import { moveSchema, moveValues } from './datasets/move-values.ts'
import { scorerSchema } from './datasets/scorers.ts'
import * as datasets from './datasets/service.ts'
import { shapeOf } from './datasets/shape.ts'
import { deleteDataset, writeDataset } from './datasets/write.ts'
import { evaluateRequest, evaluationsOfRequest } from './gate/of-request.ts'
import { previewChecks, runChecks } from './gate/run-checks.ts'
import { gateSchema, getGate, setGate } from './gate/settings.ts'
import { gapSchema } from './results/answers.ts'
import { compare, inUsualOrder } from './results/compare.ts'
import { evaluateSchema } from './results/options.ts'
import { evaluationView, findEvaluation, listEvaluations, listResults } from './results/read.ts'
import { cancelEvaluation, startEvaluation } from './running/service.ts'

const reading = procedure('agents:read')
const writing = procedure('drafts:write')
const viewing = procedure('runs:read')
const running = procedure('drafts:test')

const agent = z.object({ slug: z.string() })
const dataset = agent.extend({ name: z.string() })
const evaluation = agent.extend({ id: z.string() })
const page = { offset: z.int().min(0).max(1e6).default(0), limit: z.int().min(1).max(200).default(50) }
const caseKey = z.object({ position: z.int32().min(0), hash: z.base64url() })
const seen = { basedOn: basedOnSchema }
const candidates = deploySchema.extend({
  canaryPercent: percentSchema.optional(),
  deployRequest: z.string().optional(),
})
const deployRequest = z.object({ id: z.string() })

/** A deploy request stands for the documents that it holds. */
async function withDocuments<Asked extends { deployRequest?: string }>(org: Org, asked: Asked) {
  return asked.deployRequest === undefined ? asked : { documents: await documentsOfRequest(org, asked.deployRequest) }
}

export const evalsRouter = router({
  datasets: reading.input(agent).query(({ ctx, input }) => datasets.listDatasets(ctx.scope, input.slug)),
  /** The fields that a case may name. */
  shape: reading
    .input(agent)
    .query(({ ctx, input }): Promise<{ inputs: unknown; outputs: unknown }> => shapeOf(ctx.scope, input.slug)),
  cases: reading.input(dataset.extend(page)).query(async ({ ctx, input }) => {
    const { rows, scorers } = await datasets.readPage(ctx.scope, input, { skip: input.offset, take: input.limit })
    return rows.map((row) => ({
      ...row,
      case: datasets.caseView(row.case),
      unchecked: scorersFor(row.case, scorers).length === 0,
    }))
  }),
  /** What nothing in a dataset checks. */
  coverage: reading.input(dataset).query(({ ctx, input }) => coverageOfDataset(ctx.scope, input)),
  createDataset: writing
    .input(dataset)
    .mutation(({ ctx, input }) => writeDataset(ctx.scope, input, { cases: [], mode: 'append', basedOn: null })),
  deleteDataset: writing
    .input(dataset.extend(seen))
    .mutation(({ ctx, input }) => deleteDataset(ctx.scope, input, input.basedOn)),
  addCase: writing
    .input(dataset.extend({ case: caseSchema, isNewDataset: z.boolean().optional() }))
    .mutation(({ ctx, input }) => edits.addCase(ctx.scope, input, input.case, input.isNewDataset)),
  addRuns: writing
    .input(
      dataset.extend({
        runIds: z.array(z.string()).min(1).max(MAX_RUNS_AT_ONCE),
        isNewDataset: z.boolean().optional(),
      }),
    )
    .mutation(({ ctx, input }) => {
      requirePermission(ctx.scope.actor, 'runs:read')
      return addRuns(ctx.scope, input, input.runIds, input.isNewDataset)
    }),
  changeCase: writing
    .input(dataset.extend({ at: caseKey, case: caseSchema }))
    .mutation(({ ctx, input }) => edits.changeCase(ctx.scope, input, input.at, input.case)),
  removeCase: writing
    .input(dataset.extend({ at: caseKey }))
    .mutation(({ ctx, input }) => edits.removeCase(ctx.scope, input, input.at)),
  restoreCase: writing
    .input(dataset.extend({ at: caseKey, case: caseSchema, labelledBy: z.enum(['model', 'person']).nullish() }))
    .mutation(({ ctx, input }) => edits.restoreCase(ctx.scope, input, input.case, input.at.position, input.labelledBy)),
  moveValues: writing
    .input(dataset.extend(moveSchema.shape))
    .mutation(({ ctx, input }) => moveValues(ctx.scope, input, input)),
  caseOfRun: viewing.input(z.object({ runId: z.string() })).query(async ({ ctx, input }) => {
    const found = await caseOfRun(ctx.scope, input.runId)
    return { ...found, case: datasets.caseView(found.case) }
  }),
  changeScorer: writing
    .input(
      dataset.extend({
        from: scorerSchema.optional(),
        to: scorerSchema.optional(),
        isRestored: z.boolean().optional(),
      }),
    )
    .mutation(({ ctx, input }) => edits.changeScorer(ctx.scope, input, input)),

  list: viewing
    .input(agent.extend({ dataset: z.string().optional() }))
    .query(({ ctx, input }) => listEvaluations(ctx.scope, input.slug, input.dataset)),
  get: viewing
    .input(evaluation)
    .query(async ({ ctx, input }) => evaluationView(await findEvaluation(ctx.scope, input))),
  results: viewing
    .input(evaluation.extend({ ...page, failing: z.boolean().optional(), gap: gapSchema.optional() }))
    .query(({ ctx, input }) => listResults(ctx.scope, input, input)),
  /** With `byTime` the two are put in their usual order, whichever is the `baseline`. */
  compare: viewing
    .input(evaluation.extend({ ...page, baseline: z.string(), byTime: z.boolean().optional() }))
    .query(async ({ ctx, input }) => {
      const baseline = await findEvaluation(ctx.scope, { slug: input.slug, id: input.baseline })
      const named = await findEvaluation(ctx.scope, input)
      const [before, after] = input.byTime ? inUsualOrder(baseline, named) : [baseline, named]
      return compare(ctx.scope, before, after, { ...input, edits: true })
    }),
  start: running
    .input(evaluateSchema.extend({ ...dataset.shape, ...seen }))
    .mutation(async ({ ctx, input: { slug, name, basedOn, ...options } }) =>
      evaluationView(await startEvaluation(ctx.scope, { slug, name }, options, basedOn)),
    ),
  cancel: running
    .input(evaluation)
    .mutation(async ({ ctx, input }) => evaluationView(await cancelEvaluation(ctx.scope, input))),

  gate: reading.input(agent).query(({ ctx, input }) => getGate(ctx.scope, input.slug)),
  /** The gates that read the agent's datasets, which an editor therefore cannot change. */
  gatesReading: reading.input(agent).query(({ ctx, input }) => gatesReading(ctx.scope, input.slug)),
  setGate: procedure('agents:deploy')
    .input(agent.extend({ gate: gateSchema.nullable(), ...seen }))
    .mutation(({ ctx, input }) => setGate(ctx.scope, input.slug, input.gate, input.basedOn)),
  /** How the gates and the callers' datasets stand for a deploy. */
  checks: viewing
    .input(candidates)
    .query(async ({ ctx, input }) => previewChecks(ctx.scope, await withDocuments(ctx.scope, input))),
  runChecks: running
    .input(candidates.omit({ drafts: true }).extend({ again: z.boolean().optional() }))
    .mutation(async ({ ctx, input }) => runChecks(ctx.scope, await withDocuments(ctx.scope, input), input.again)),
  ofRequest: viewing.input(deployRequest).query(({ ctx, input }) => evaluationsOfRequest(ctx.scope, input.id)),
  evaluateRequest: running
    .input(deployRequest.extend(dataset.shape))
    .mutation(({ ctx, input: { id, ...key } }) => evaluateRequest(ctx.scope, id, key)),
})
