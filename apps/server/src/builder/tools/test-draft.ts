import { documentsInTree } from '@skein/engine'
import { type AgentDocument, allSteps, type Fields, isObject, type JsonObject, own } from '@skein/flow'
import { valuesOf } from '@skein/store/values'
import * as z from 'zod'
import { requirePermission } from '../../access/rights/permissions.ts'
import type { CallTree } from '../../agents/registry/call-tree.ts'
import type { Scope } from '../../evaluations/context.ts'
import { faultsOf } from '../../evaluations/datasets/case.ts'
import { ApiError, invalidInput } from '../../platform/errors.ts'
import { plainText } from '../../platform/wire.ts'
import { cancelRun } from '../../runs/cancel.ts'
import type { CaseStubs } from '../../runs/records/effect-stubs.ts'
import { openTrace } from '../../runs/records/read.ts'
import { startRun } from '../../runs/start.ts'
import { jsonObject } from '../../runs/start-schema.ts'
import { guardedCalls } from '../guarded-calls.ts'
import { runInBrief } from '../run-in-brief.ts'
import { INLINE_FILE, withFilesStored } from '../runs/inline-files.ts'
import { requireReadableRun } from '../runs/readable.ts'
import { requestsOf } from '../runs/requests.ts'
import { shortText } from '../runs/short-values.ts'
import { treeOfDraft } from '../runs/test-tree.ts'
import { unusedKeys } from '../runs/unused-keys.ts'
import { LONGEST_WAIT_SECONDS, waitAWhile, waitSecondsSchema } from '../runs/wait.ts'
import type { Workspace } from '../workspace.ts'
import { defineTool } from './definition.ts'

const KEYS = 'A key is a step, STEP.TOOL, STEP[0] for one member of a loop, or SUBAGENT_STEP.STEP'

export const testDraft = defineTool({
  name: 'test_draft',
  title: 'Test a draft',
  description:
    'Runs the draft once, and answers as read_run does. Models, code and reads really run, and state goes to a test copy. A call that changes something outside, or a new one that names a secret or context, is never sent unasked: supply its result in effects, or it waits for a person or fails. No time passes in waits.',
  permission: 'drafts:test',
  readOnly: false,
  input: z.strictObject({
    agent: plainText,
    input: jsonObject.nullish().describe(`The agent's inputs. ${INLINE_FILE}`),
    inputOfRun: plainText.nullish().describe('The id of a run whose input to use, wherever input gives none'),
    context: jsonObject.nullish(),
    effects: jsonObject
      .nullish()
      .describe(
        `Whole results in place of calls, reads too, such as { "send": { "status": 200, "body": {} } }, or { "data": … } for an event. ${KEYS}`,
      ),
    approvals: jsonObject.nullish().describe('By the same keys: true, false or { approved, comment?, data? }'),
    pins: jsonObject.nullish().describe('Whole results in place of any steps, by name, such as a model step'),
    only: z.string().nullish().describe('Run only this step, and those that it needs'),
    drafts: z.array(plainText).max(100).nullish().describe('Deployed sub-agents whose drafts are to run instead'),
    session: plainText.max(80).nullish().describe('Tests with the same name here are one conversation'),
    waitSeconds: waitSecondsSchema.describe('How long to wait for its end, 45 at most and by default'),
  }),
  async run(workspace, { agent, session, waitSeconds, ...given }, { signal }) {
    const { scope, proposal } = workspace
    checkDecisions(given.approvals ?? {})
    const tree = await treeOfDraft(workspace, agent, given.drafts ?? [])
    const { document } = tree.agent
    const input = {
      ...(given.inputOfRun ? await inputOfRun(workspace, given.inputOfRun, document) : {}),
      ...(await withFilesStored(scope, given.input ?? {}, document.inputs ?? {}, ['input'])),
    }
    const supplied: CaseStubs = {
      effects: await withFilesStored(scope, given.effects ?? {}, repliesWithFiles(tree, given.effects ?? {}), [
        'effects',
      ]),
      approvals: given.approvals ?? {},
      guard: await guardedCalls(workspace, tree),
      ...(proposal ? { proposal: proposal.id } : { holds: true }),
    }
    const { id } = await startRun(scope, {
      ...{ agent, tree, input, supplied, revision: 'draft', source: 'test' },
      ...{ context: given.context ?? {}, pins: given.pins ?? undefined, only: given.only ?? undefined },
      // A name of its own keeps it out of other people's test conversations.
      sessionId: session ? `builder-${proposal?.id ?? scope.actor.id}-${session}` : null,
    }).catch((error) => Promise.reject(withHintOnFiles(error)))

    await waitAWhile(scope, id, waitSeconds ?? LONGEST_WAIT_SECONDS, signal)
    // Stop on the assistant must stop what it spends.
    if (signal.aborted && proposal) await cancelRun(scope, id)
    signal.throwIfAborted()
    return { ...(await runInBrief(scope, id)), ...(await unusedInBrief(scope, id, supplied)) }
  },
})

/** The engine would take anything else for a rejection. */
function checkDecisions(approvals: JsonObject): void {
  const faults = faultsOf({ input: {}, expected: {}, approvals }, { inputs: {}, outputs: {} })
  if (faults.length > 0) throw invalidInput(faults)
}

/** Those of a run's inputs that the draft still takes. Its context stays behind. */
async function inputOfRun(workspace: Workspace, runId: string, { inputs }: AgentDocument): Promise<JsonObject> {
  const { scope } = workspace
  requirePermission(scope.actor, 'runs:read')
  await requireReadableRun(workspace, runId)
  const input = await valuesOf(scope.db).read((await openTrace(scope, runId)).top?.input)
  return Object.fromEntries(Object.entries(isObject(input) ? input : {}).filter(([name]) => own(inputs, name)))
}

/** As fields, the supplied results whose key ends in a step that reads its reply as a file. */
function repliesWithFiles(tree: CallTree, effects: JsonObject): Fields {
  const steps = documentsInTree(tree).flatMap((document) => allSteps(document))
  const names = new Set(
    steps.filter((step) => requestsOf(step).some(({ as }) => as === 'file')).map(({ name }) => name),
  )
  const keys = Object.keys(effects).filter((key) =>
    names.has(
      key
        .replace(/\[\d+\]/g, '')
        .split('.')
        .at(-1) ?? '',
    ),
  )
  return Object.fromEntries(keys.map((key) => [key, { type: 'object', fields: { body: { type: 'file' } } }]))
}

function withHintOnFiles(error: unknown): unknown {
  const isOfFile = error instanceof ApiError && error.code === 'invalid-input' && /\bfile\b/.test(error.message)
  return isOfFile ? new ApiError(422, error.code, `${error.message}. ${INLINE_FILE}`) : error
}

async function unusedInBrief(scope: Scope, id: string, supplied: CaseStubs) {
  const { root, journal } = await openTrace(scope, id)
  const keys = await unusedKeys(journal.trace.spans, supplied)
  const yet = root.endedAt === null ? ' so far' : ''
  return (
    keys.length > 0 && {
      unusedKeys: `No call, event or approval that ran${yet} matched ${shortText(keys.join(', '), 400)}. ${KEYS}. For any other kind of step, use pins.`,
    }
  )
}
