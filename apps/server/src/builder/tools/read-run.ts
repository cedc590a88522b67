import * as z from 'zod'
import { notFound } from '../../platform/errors.ts'
import { openSpan, runInBrief, valuesOfSpan } from '../run-in-brief.ts'
import { requireReadableRun } from '../runs/readable.ts'
import { partInBrief } from '../runs/value-part.ts'
import { waitAWhile, waitSecondsSchema } from '../runs/wait.ts'
import { defineTool } from './definition.ts'

const count = z.preprocess(
  (given) => (typeof given === 'string' && /^\d+$/.test(given) ? Number(given) : given),
  z.int().min(0),
)

export const readRun = defineTool({
  name: 'read_run',
  title: 'Read a run',
  description:
    'A run in brief: its status, output and cost, a line for each step, what it waits for, and the failing path with its inputs and outputs. With span, the same for one step, loop member, model call or tool call.',
  permission: 'runs:read',
  readOnly: true,
  input: z.object({
    runId: z.string().max(200),
    span: count.nullish().describe('A number that an earlier result gave'),
    part: z.string().max(1000).nullish().describe('Read only this value, such as output.body.items[3] or input'),
    from: count.nullish().describe('Where to go on, in a list or a text that was cut'),
    waitSeconds: waitSecondsSchema.describe('How long to wait for a run that is still running, up to 45'),
  }),
  async run(workspace, { runId, part, waitSeconds, ...given }, { signal }) {
    const { scope } = workspace
    const [span, from] = [given.span ?? undefined, given.from ?? undefined]
    const rootId = await requireReadableRun(workspace, runId)
    await waitAWhile(scope, rootId, waitSeconds ?? 0, signal)
    if (!part) return runInBrief(scope, runId, { span, from })
    const found = (await openSpan(scope, runId, span)).span
    if (!found) throw notFound('The run has not begun. Call read_run with waitSeconds.')
    return partInBrief(await valuesOfSpan(scope, found), part, from)
  },
})
