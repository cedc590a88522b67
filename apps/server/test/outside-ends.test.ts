import { afterAll, expect, test, vi } from 'vitest'
import { causeToSetAside, suspicionOf } from '../src/runs/dispatch/blame.ts'
import { agent, startSkein } from './support/index.ts'
import { addModel, assistant } from './support/models.ts'
import { call, eventsOf, gate, never, runsOf, service, until } from './support/runs.ts'

const skein = await startSkein()
afterAll(skein.stop)
const { begin, execute, ended, approvals } = runsOf(skein)
const runs = () => skein.app().unbound.run
const statusesIn = (span) => [span.status, ...span.children.flatMap(statusesIn)]
const ask = { name: 'ask', kind: 'approval', message: 'Sure?' }

/** Leaves the run as an owner does by dying. The test of the command has processes that really die. */
async function asAfterDeath({ id }, suspicion) {
  const { owner } = skein.app().dispatcher
  const held = owner.held.get(id)
  await runs().update({ where: { id }, data: { epoch: { increment: 1 }, ownerId: 'dead', ...suspicion } })
  await owner.dropLost([id])
  await until(() => expect(owner.held.get(id) === held).toBe(false))
  skein.app().dispatcher.wake(id, [])
}

test('a suspect is blamed on disk while it is resumed, and can be cancelled before that', async () => {
  const answering = gate()
  skein.app().dispatcher.holdSuspects(answering.opened)
  const blames = []
  const served = await service(async (_request, nth) => {
    if (nth <= 2) return never()
    blames.push((await runs().findUnique({ where: { id: resumed.id } })).blame)
  })
  const a = agent({ steps: [{ name: 'get', kind: 'http', url: served.url }] })
  await skein.deploy(a)
  const [cancelled, resumed] = [await begin(a), await begin(a)]
  await served.arrived(2)
  for (const run of [cancelled, resumed]) await asAfterDeath(run, { crashes: 1 })
  await until(() => expect(skein.app().dispatcher.owner.suspects.isWaiting(cancelled.id)).toBe(true))
  await skein.ok('POST', `/runs/${cancelled.id}:cancel`)
  expect([(await ended(cancelled)).status, served.requests.length]).toEqual(['cancelled', 2])
  answering.open()
  expect([(await ended(resumed)).status, blames.map((blame) => blame > 0)]).toEqual(['succeeded', [true]])
})

test('a run that is set aside has ended everywhere, and its unanswered call still needs a decision', async () => {
  const unsafe = await service((_request, nth) => nth > 1 || never())
  const child = agent({ steps: [{ name: 'charge', kind: 'http', method: 'POST', url: unsafe.url }] })
  const a = agent({ steps: [call('pay', child), ask] })
  await skein.deploy(child, a)
  const run = await begin(a)
  await unsafe.arrived(1)
  const stream = eventsOf(await skein.raw('GET', `/runs/${run.id}/events`))
  await asAfterDeath(run, { crashes: 4, blame: 48 })

  const error = { code: 'crashed', message: expect.stringContaining('died 5 times'), path: [] }
  expect(await ended(run)).toMatchObject({ status: 'failed', error, waitingOn: [] })
  expect((await stream.done).slice(-2)).toMatchObject([
    { event: 'ended', data: { span: run.id, status: 'failed', error } },
    { event: 'end', data: { status: 'failed' } },
  ])
  expect(statusesIn(await skein.ok('GET', `/runs/${run.id}/trace`))).toEqual(['failed', ...Array(4).fill('cancelled')])
  expect(await runs().findFirst({ where: { rootId: run.id, nested: true } })).toMatchObject({ status: 'cancelled' })
  expect(await approvals(run)).toEqual([])
  const unanswered = [['pay', 'charge']]
  expect(await skein.api('POST', `/runs/${run.id}:replay`, {})).toMatchObject({ status: 409, body: { unanswered } })
  await skein.ok('POST', `/runs/${run.id}:replay`, { resolve: [{ path: unanswered[0], action: 'resend' }] })
  await unsafe.arrived(2)
})

test('a parked run is cancelled although its journal cannot be read', async () => {
  const a = agent({ steps: [ask] })
  await skein.deploy(a)
  const { id } = await execute(a)
  await skein.app().unbound.journalRow.updateMany({ where: { runId: id }, data: { events: 'not a journal' } })
  expect(await skein.ok('POST', `/runs/${id}:cancel`)).toMatchObject({ status: 'cancelled', waitingOn: [] })
})

test("a run that is cancelled while parked keeps its models' usage, and its session hears of its effects", async () => {
  const model = await addModel(skein, ({ messages }) =>
    messages.at(-1).content === 'refund' ? { calls: [['refund', {}]] } : { text: 'done' },
  )
  const tools = [{ kind: 'http', name: 'refund', method: 'POST', url: (await service()).url }]
  const inner = assistant(model, { history: { turns: 5 }, tools })
  const a = agent({
    inputs: inner.inputs,
    steps: [call('do', inner, { task: '<<input.task>>' })],
  })
  inner.steps.push({ ...ask, name: 'review', after: [inner.steps[0].name] })
  await skein.deploy(inner, a)
  const { id, usage } = await execute(a, { task: 'refund' }, { sessionId: 'one' })
  expect(await skein.ok('POST', `/runs/${id}:cancel`)).toMatchObject({ status: 'cancelled', usage })
  const nested = await runs().findFirst({ where: { rootId: id, nested: true } })
  expect([nested.inputTokens > 0, Object.values(JSON.parse(nested.ownUsage))]).toEqual([true, [usage]])
  await execute(a, { task: 'any news?' }, { sessionId: 'one' })
  expect(model.lastSent()[1].content).toMatch(/was cancelled.*already sent.*refund/)

  // As if the process died between the end and its summary.
  const second = await execute(a, { task: 'refund' }, { sessionId: 'two' })
  const summary = vi.spyOn(skein.app().journals, 'of').mockRejectedValueOnce(new Error('The process died'))
  await skein.ok('POST', `/runs/${second.id}:cancel`)
  expect(summary).toHaveBeenCalled()
  summary.mockRestore()
  await execute(a, { task: 'any news?' }, { sessionId: 'two' })
  expect(model.lastSent()[1].content).toMatch(/was cancelled.*already sent.*refund/)
})

test.each([
  ['as it loads', 'alone', { commits: 0, endedSpans: 0 }, false, 3],
  ['with the heap nearly full, whatever its progress', 'last', { commits: 90, endedSpans: 90 }, true, 3],
  ['with no progress', 'alone', { commits: 1, endedSpans: 0 }, false, 5],
  ['after a little progress', 'alone', { commits: 2, endedSpans: 1 }, false, 6],
  ['after its turn', 'last', { commits: 1, endedSpans: 0 }, false, 12],
  ['after much progress', 'alone', { commits: 20, endedSpans: 20 }, false, 'never'],
  ['beside other suspects', 'shared', { commits: 0, endedSpans: 0 }, true, 'never'],
])('the deaths that set a suspect aside, if they come %s', (_when, exposure, progress, lowMemory, expected) => {
  let suspicion = { crashes: 2, blame: 0 }
  let deaths = 0
  for (; deaths < 200 && !causeToSetAside(suspicion); deaths++)
    suspicion = suspicionOf(suspicion, exposure, progress, lowMemory)
  expect(deaths === 200 ? 'never' : deaths).toBe(expected)
})
