import * as z from 'zod'
import { evaluationInBrief } from '../cases/in-brief.ts'
import { evaluationAfter, waitSecondsSchema } from '../runs/wait.ts'
import { defineTool } from './definition.ts'

export const readEvaluation = defineTool({
  name: 'read_evaluation',
  title: 'Read an evaluation',
  description:
    'Gives the progress of an evaluation and a few of its failures: input, expected and actual output, the reason, and a runId for read_run.',
  permission: 'runs:read',
  readOnly: true,
  input: z.object({
    agent: z.string(),
    evaluationId: z.string(),
    offset: z.int().min(0).max(1e6).default(0).describe('How many failures to skip'),
    waitSeconds: waitSecondsSchema.describe('How long to wait for one that is still running, up to 45'),
  }),
  async run(workspace, { agent, evaluationId, offset, waitSeconds }, { signal }) {
    const row = await evaluationAfter(workspace.scope, { slug: agent, id: evaluationId }, waitSeconds ?? 0, signal)
    return evaluationInBrief(workspace, row, { offset })
  },
})
