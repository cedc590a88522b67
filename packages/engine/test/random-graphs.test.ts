import fc from 'fast-check'
import { expect, test } from 'vitest'
import { enclosing } from '../src/index.ts'
import { inputOf } from './support/build-agents.ts'
import { Coverage } from './support/coverage.ts'
import { interpret } from './support/naive.ts'
import { randomAgents } from './support/random-agents.ts'
import { expectSameEnd, runToEnd } from './support/run-to-end.ts'
import { fixedFaults } from './support/scripted-services.ts'
import { traceWithValues } from './support/values.ts'

const agents = randomAgents()
const yields = fc.constantFrom(Infinity, 0)
const check = (property, numRuns) => fc.assert(property, { seed: 20, numRuns })

function interpreted(documents) {
  const log = { calls: [], isCutShort: false }
  try {
    return {
      end: { status: 'succeeded', output: interpret(documents, 'a', inputOf(documents), log), code: undefined },
      ...log,
    }
  } catch (code) {
    return { end: { status: 'failed', output: null, code }, ...log }
  }
}

const withStepsReversed = (holder) =>
  holder.steps ? { ...holder, steps: holder.steps.toReversed().map(withStepsReversed) } : holder

const idOf = ({ id, at }) => id ?? at
const listed = (calls) => calls.map((call) => `${idOf(call)} with ${JSON.stringify(call.v)}`).sort()

/** The `id` or address of the call that the span itself makes, if it makes one. */
function callOf({ type, kind, key, input, parent }) {
  if (type === 'model') return `${parent.input.system} ${key}`
  if (type === 'tool') return input.at
  return kind === 'http' ? input?.query?.at : kind === 'action' ? input?.input?.at : input?.key
}

test('the engine ends as a naive interpreter does, by the same calls, whatever the order of the steps', async () => {
  const coverage = new Coverage()
  await check(
    fc.asyncProperty(agents, yields, async (documents, yieldAfterMs) => {
      const reversed = documents.map(withStepsReversed)
      const [actual, expected] = [await runToEnd(reversed, { yieldAfterMs }), interpreted(documents)]
      const { spans } = actual.trace
      expect(spans.filter(({ status }) => status === 'running')).toEqual([])
      fc.pre(!actual.isRace)
      expect(actual.end).toEqual(expected.end)
      if (!expected.isCutShort) expect(listed(actual.calls)).toEqual(listed(expected.calls))

      const tools = spans.filter(({ type }) => type === 'tool')
      coverage.add({
        failedRun: actual.end.status === 'failed',
        comparedCalls: !expected.isCutShort && expected.calls.length > 3,
        skippedStep: spans.some(({ status }) => status === 'skipped'),
        conditionHeld: spans.some(({ notes }) => notes.condition),
        conditionMissed: spans.some(({ notes }) => notes.skipped?.startsWith('Its condition')),
        loopingGroup: spans.some(({ type, kind }) => type === 'item' && kind === 'group'),
        nestedGroup: spans.some(
          ({ type, kind, parent }) => type === 'step' && kind === 'group' && parent.kind === 'group',
        ),
        skippedInGroup: spans.some(({ status, parent }) => status === 'skipped' && parent.kind === 'group'),
        caughtFailure: spans.some(({ kind, caught }) => kind && caught),
        httpTool: tools.some(({ name }) => name === 'look' || name === 'send'),
        codeTool: tools.some(({ name }) => name === 'compute'),
        agentTool: tools.some(({ children }) => children.length > 0),
        failedTool: tools.some(({ error }) => error),
        approvedTool: tools.some(({ decision }) => decision?.approved),
        rejectedTool: tools.some(({ decision }) => decision?.approved === false),
        eventReceived: spans.some(({ wakeUp }) => wakeUp?.by === 'event'),
        waitElapsed: spans.some(({ wakeUp }) => wakeUp?.by === 'time'),
        toolInLoop: tools.some((tool) => enclosing(tool, 'item')),
        retryAfterTool: tools.some(({ parent }) => parent.tries.length > 0),
      })
    }),
    300,
  )
  coverage.expectEachAtLeast(8)
})

test('a journal cut at any commit resumes to the same end, and repeats no recorded call', async () => {
  const coverage = new Coverage()
  await check(
    fc.asyncProperty(agents, yields, async (documents, yieldAfterMs) => {
      const whole = await runToEnd(documents, { yieldAfterMs })
      const { request, rows: allRows } = whole.world
      // The work grows with the square of the journal's length, and long ones hold nothing that short ones lack.
      fc.pre(allRows.length <= 30)
      for (let cut = 1; cut < allRows.length; cut++) {
        const rows = allRows.slice(0, cut)
        const { spans } = traceWithValues(rows)
        const retried = spans.filter(({ tries }) => tries.length > 0)
        const faultOf = fixedFaults(retried.map((span) => span.input.system ?? callOf(span)))
        const resumed = await runToEnd(documents, { rows, faultOf, request, yieldAfterMs })

        const recorded = spans.filter((span) => span.status === 'succeeded' || span.sending)
        const notToRepeat = new Set(recorded.map(callOf))
        expect(resumed.calls.map(idOf).filter((id) => notToRepeat.has(id))).toEqual([])
        const unanswered = spans.filter(({ sending }) => sending)
        for (const { error, status } of unanswered.map(({ id }) => resumed.trace.spans[id]))
          expect(error?.code ?? status).toMatch(/^(interrupted|cancelled)$/)
        if (unanswered.length === 0) expectSameEnd(resumed, whole)
        coverage.add({
          sameEnd: unanswered.length === 0,
          interrupted: resumed.end.code === 'interrupted',
          unansweredTool: unanswered.some(({ type }) => type === 'tool'),
          afterTool: recorded.some(({ type, parent }) => type === 'tool' && parent.status === 'running'),
          toolAwaitsApproval: spans.some(({ type, question, decision }) => type === 'tool' && question && !decision),
          inWait: spans.some(({ suspension }) => suspension?.type === 'wait'),
          inGroup: spans.some(({ kind, status }) => kind === 'group' && status === 'running'),
          inRetry: retried.some(({ status }) => status === 'running'),
        })
      }
    }),
    100,
  )
  coverage.expectEachAtLeast(10)
})

test('a replay of a run that succeeded, with nothing changed, calls nothing and waits for nothing', async () => {
  const coverage = new Coverage()
  await check(
    fc.asyncProperty(agents, async (documents) => {
      const first = await runToEnd(documents)
      fc.pre(first.end.status === 'succeeded')
      const { end, calls, trace } = await runToEnd(documents, {
        request: { replay: first.world.source },
      })
      const waited = trace.spans.filter(({ question, wakeUp }) => question || wakeUp).map(({ name }) => name)
      expect({ end, calls, waited }).toEqual({ end: first.end, calls: [], waited: [] })
      coverage.add({
        reusedTool: trace.spans.some(({ type }) => type === 'tool'),
        reusedWait: first.trace.spans.some(({ wakeUp }) => wakeUp),
        reusedApproval: first.trace.spans.some(({ question }) => question),
      })
    }),
    80,
  )
  coverage.expectEachAtLeast(10)
})
