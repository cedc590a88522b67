import * as z from 'zod'
import { ApiError } from '../../platform/errors.ts'
import { evaluationInBrief } from '../cases/in-brief.ts'
import { DEFAULT_BUDGET_USD, evaluateDraft, isCompileError } from '../cases/start-evaluation.ts'
import { evaluationAfter, LONGEST_WAIT_SECONDS, waitSecondsSchema } from '../runs/wait.ts'
import { defineTool } from './definition.ts'

export const evaluate = defineTool({
  name: 'evaluate',
  title: 'Evaluate a draft',
  description:
    "Runs an agent's draft on the cases of a dataset, and gives the counts and the first failures. No effect really happens: a case gives each one's result in effects, and each decision in approvals.",
  permission: 'drafts:test',
  readOnly: false,
  input: z.object({
    agent: z.string(),
    dataset: z.string(),
    drafts: z
      .array(z.string())
      .max(1_000)
      .optional()
      .describe('Sub-agents whose drafts stand in for their deployed revisions'),
    budgetUsd: z
      .number()
      .positive()
      .optional()
      .describe(`No case starts once this is spent. By default ${DEFAULT_BUDGET_USD}`),
    waitSeconds: waitSecondsSchema.describe('How long to wait for its end, 45 at most and by default'),
  }),
  async run(workspace, { agent, dataset, waitSeconds, ...wanted }, { signal }) {
    await workspace.readDraft(agent)
    const { row, sampleOf } = await evaluateDraft(workspace, { slug: agent, name: dataset }, wanted).catch((error) => {
      if (!isCompileError(error)) throw error
      const message = `No case was run, since there are errors. check_draft says how to mend them. ${error.message}`
      throw new ApiError(error.status, error.code, message)
    })
    const now = await evaluationAfter(
      workspace.scope,
      { slug: agent, id: row.id },
      waitSeconds ?? LONGEST_WAIT_SECONDS,
      signal,
    )
    return {
      ...(await evaluationInBrief(workspace, now, {})),
      ...(sampleOf && { sample: `It ran ${row.total} of ${sampleOf} cases.` }),
    }
  },
})
