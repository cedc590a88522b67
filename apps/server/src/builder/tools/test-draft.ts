import { documentsInTree } from '@skein/engine'
import { type AgentDocument, allSteps, type Fields, isObject, type JsonObject, own } from '@skein/flow'
import { valuesOf } from '@skein/store/values'
import * as z from 'zod'
import { requirePermission } from '../../access/rights/permissions.ts'
import type { CallTree } from '../../agents/registry/call-tree.ts'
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
import { lastNameIn, STUB_KEYS } from '../runs/keys.ts'
import { requireReadableRun } from '../runs/readable.ts'
import { requestsOf } from '../runs/requests.ts'
import { treeOfDraft } from '../runs/test-tree.ts'
import { unusedInBrief } from '../runs/unused-keys.ts'
import { LONGEST_WAIT_SECONDS, waitAWhile, waitSecondsSchema } from '../runs/wait.ts'
import type { Workspace } from '../workspace.ts'
import { defineTool } from './definition.ts'

const ASKING_A_PERSON =
  'Test again with that supplied. Only if it must really happen, give askPerson: true, and the run waits for a person.'

const failureSchema = z.union([plainText, z.strictObject({ code: plainText.max(60), message: plainText })], {
  error: 'A failure is a message, or { code, message }',
})

export const testDraft = defineTool({
  name: 'test_draft',
  title: 'Test a draft',
  description:
    'Runs the draft once, and answers as read_run does, which tells more of any span. Models, code and reads really run. State and memory start empty, unless you give a session. A call that changes something outside, or a new one that names a secret or context, is not made: supply its result in effects, and each decision in approvals, or the test ends there and says what to supply. No time passes in waits.',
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
        `Whole results in place of calls, reads too, such as { "send": { "status": 200, "body": {} } }, or { "data": … } for an event. ${STUB_KEYS}`,
      ),
    approvals: jsonObject
      .nullish()
      .describe(
        'Decisions of approval steps and of tools with approval, by the same keys: true, false or { approved, comment?, data? }',
      ),
    failures: z
      .record(z.string(), failureSchema)
      .nullish()
      .describe(
        'Steps or tools that fail on each try in place of running, by the same keys, such as { "send": "The server is down" }',
      ),
    askPerson: z
      .boolean()
      .nullish()
      .describe('Wait for a person at each call or decision that is not supplied. What they approve really happens'),
    pins: jsonObject.nullish().describe('Whole results in place of any steps, by name, such as a model step'),
    only: z.string().nullish().describe('Run only this step, and those that it needs'),
    drafts: z.array(plainText).max(100).nullish().describe('Deployed sub-agents whose drafts are to run instead'),
    session: plainText
      .max(80)
      .nullish()
      .describe('Tests with the same name here share their state, memory and conversation'),
    waitSeconds: waitSecondsSchema.describe('How long to wait for its end, 45 at most and by default'),
  }),
  async run(workspace, { agent, session, askPerson, waitSeconds, ...given }, { signal }) {
    const { scope, proposal } = workspace
    if (askPerson && proposal)
      throw invalidInput([
        { field: 'askPerson', message: 'Your tests cause no effect and ask nobody. Supply each result and decision' },
      ])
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
      failures: Object.fromEntries(
        Object.entries(given.failures ?? {}).map(([key, one]) => [
          key,
          typeof one === 'string' ? { code: 'supplied-failure', message: one } : one,
        ]),
      ),
      guard: await guardedCalls(workspace, tree),
      holds: askPerson === true,
    }
    const { id } = await startRun(scope, {
      ...{ agent, tree, input, supplied, revision: 'draft', source: 'test', proposal: proposal?.id },
      ...{ context: given.context ?? {}, pins: given.pins ?? undefined, only: given.only ?? undefined },
      // A name of its own keeps it out of other people's test conversations and state.
      sessionId: session ? `builder-${proposal?.id ?? scope.actor.id}-${session}` : null,
    }).catch((error) => Promise.reject(withHintOnFiles(error)))

    await waitAWhile(scope, id, waitSeconds ?? LONGEST_WAIT_SECONDS, signal)
    // Stop on the assistant must stop what it spends.
    if (signal.aborted && proposal) await cancelRun(scope, id)
    signal.throwIfAborted()
    const { more: _, ...brief } = await runInBrief(scope, id)
    const open = await openTrace(scope, id)
    const couldAsk = open.root.error?.code === 'effect-not-supplied' && !proposal && !askPerson
    return { ...brief, ...(couldAsk && { next: ASKING_A_PERSON }), ...(await unusedInBrief(open, tree, supplied)) }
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
  const keys = Object.keys(effects).filter((key) => names.has(lastNameIn(key)))
  return Object.fromEntries(keys.map((key) => [key, { type: 'object', fields: { body: { type: 'file' } } }]))
}

function withHintOnFiles(error: unknown): unknown {
  const isOfFile = error instanceof ApiError && error.code === 'invalid-input' && /\bfile\b/.test(error.message)
  return isOfFile ? new ApiError(422, error.code, `${error.message}. ${INLINE_FILE}`) : error
}
