import { extractSubAgent, inlineSubAgent, renameStep } from '@skein/flow/refactor'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { decodeJournal, Trace } from '../src/index.ts'
import { interpret } from './support/naive.ts'
import { approves, INPUT, randomAgents, service } from './support/random-agents.ts'
import { catalogOf, World } from './support/world.ts'

const agents = randomAgents(['transform', 'branch', 'http', 'http', 'approval'])
const yields = fc.constantFrom(Infinity, 0)
const worldOf = (documents, more = {}) =>
  new World(documents, { serve: service(), ...more, request: { input: INPUT, ...more.request } })
const endOf = ({ status, output, error }) => ({ status, output, code: error?.code })
const outcomeOf = async (documents) => endOf(await worldOf(documents).finish(approves))
const check = (property, numRuns) => fc.assert(property, { seed: 20, numRuns })

function expectedOf(documents) {
  try {
    return { status: 'succeeded', output: interpret(documents, 'a', INPUT), code: undefined }
  } catch (code) {
    return { status: 'failed', output: null, code }
  }
}

test('the engine agrees with a naive interpreter, whatever the order of the steps', () =>
  check(
    fc.asyncProperty(agents, yields, async (documents, yieldAfterMs) => {
      const reversed = documents.map((document) => ({ ...document, steps: document.steps.toReversed() }))
      const world = worldOf(reversed, { yieldAfterMs })
      expect(endOf(await world.finish(approves))).toEqual(expectedOf(documents))
      expect(world.trace.spans.filter(({ status }) => status === 'running')).toEqual([])
    }),
    300,
  ))

test('a journal cut at any commit resumes to the same end, and repeats no recorded call', async () => {
  const seen = { cuts: 0, interrupted: 0 }
  const addressOf = (request) => new URL(request.url).searchParams.get('at')
  await check(
    fc.asyncProperty(agents, yields, async (documents, yieldAfterMs) => {
      const whole = worldOf(documents, { yieldAfterMs })
      const expected = endOf(await whole.finish(approves))
      for (let cut = 1; cut < whole.rows.length; cut++) {
        const rows = whole.rows.slice(0, cut)
        const calls = new Trace(decodeJournal(rows)).spans.filter((span) => span.kind === 'http' && span.input?.query)
        const unanswered = calls.filter((span) => span.sending)
        // A flaky address that has had its failure does not fail again.
        const serve = service()
        for (const { input, tries } of calls) {
          if (tries.length > 0)
            await Promise.all(
              whole.requests.filter((one) => addressOf(one) === input.query.at).map((one) => serve(one.name, one)),
            )
        }
        const resumed = worldOf(documents, { rows, serve, request: whole.request, yieldAfterMs })
        const ended = endOf(await resumed.finish(approves))

        const settled = calls
          .filter((span) => span.status === 'succeeded' || span.sending)
          .map(({ input }) => input.query.at)
        expect(resumed.requests.map(addressOf).filter((at) => settled.includes(at))).toEqual([])
        const { spans } = resumed.trace
        for (const { id } of unanswered)
          expect(spans[id].error?.code ?? spans[id].status).toMatch(/^(interrupted|cancelled)$/)
        if (unanswered.length === 0) expect(ended).toEqual(expected)
        seen.cuts++
        seen.interrupted += Number(ended.code === 'interrupted')
      }
    }),
    120,
  )
  expect(seen.cuts).toBeGreaterThan(300)
  expect(seen.interrupted).toBeGreaterThan(10)
})

test('a replay of a run that succeeded, with nothing changed, calls nothing', () =>
  check(
    fc.asyncProperty(agents, async (documents) => {
      const first = worldOf(documents)
      const expected = endOf(await first.finish(approves))
      fc.pre(expected.status === 'succeeded')
      const again = worldOf(documents, {
        request: { replay: { trace: first.trace, agent: first.request.agent, agents: first.request.agents } },
      })
      expect(endOf(await again.run())).toEqual(expected)
      expect(again.requests).toEqual([])
    }),
    100,
  ))

test('renaming, extracting and inlining keep the result, or refuse', async () => {
  const done = { extracted: 0, inlined: 0, roundTrips: 0 }
  await check(
    fc.asyncProperty(agents, fc.nat(255), async (documents, bits) => {
      const [root, ...callees] = documents
      const catalog = catalogOf(documents)
      const expected = await outcomeOf(documents)
      expect(await outcomeOf([renameStep(root, root.steps[0].name, 'renamed').document, ...callees])).toEqual(expected)

      const names = root.steps.filter((_, i) => (bits >> i) & 1).map(({ name }) => name)
      const extracted = extractSubAgent(catalog, root, names, { slug: 'part' })
      if (extracted.ok) {
        const after = [extracted.document, extracted.agent, ...callees]
        expect(await outcomeOf(after)).toEqual(expected)
        const back = inlineSubAgent(catalogOf(after), extracted.document, extracted.step)
        if (back.ok) expect(await outcomeOf([back.document, ...callees])).toEqual(expected)
        done.extracted++
        done.roundTrips += Number(back.ok)
      }
      for (const { name } of root.steps) {
        const inlined = inlineSubAgent(catalog, root, name)
        if (inlined.ok) expect(await outcomeOf([inlined.document, ...callees])).toEqual(expected)
        done.inlined += Number(inlined.ok)
      }
    }),
    250,
  )
  expect(Math.min(...Object.values(done))).toBeGreaterThan(15)
})
