import { afterAll, expect, test } from 'vitest'
import { agent, startSkein } from './support/index.ts'
import { call, gate, runsOf, service } from './support/runs.ts'

const skein = await startSkein()
afterAll(skein.stop)
const { execute, begin, approvals, decide, ended } = runsOf(skein)

const keep = 'on-success'
const state = (name, op, value?, more = {}) => ({ name, kind: 'state', op, key: 'k', value, ...more })
const inputs = { ids: { type: 'array', default: [1, 2] } }
const fresh = state('fresh', 'addNew', '<<input.ids>>', { keep })

const entriesOf = async ({ slug }, test = false) => (await skein.trpc.memory.state.query({ agent: slug, test })).items
const keptBy = async (target) => (await entriesOf(target)).map(({ preview }) => JSON.parse(preview))[0]
const replay = (run) => skein.ok('POST', `/runs/${run.id}:replay`, {})

/** The steps, then an approval, and a last step that fails if it is rejected. */
async function deployed(steps, outputs = { v: '<<step.fresh.value>>' }, ...others) {
  const ask = { name: 'ask', kind: 'approval', message: 'Send?', after: steps.map(({ name }) => name) }
  const fail = { name: 'fail', kind: 'transform', value: { v: '<<input.ids[99]>>' }, when: 'ask.rejected' }
  const document = agent({ inputs, steps: [...steps, ask, fail], outputs })
  await skein.deploy(...others, document)
  return document
}

async function finish(run, approved: boolean) {
  await decide((await approvals(run))[0], { approved })
  const { status, output } = await ended(run)
  expect(status).toBe(approved ? 'succeeded' : 'failed')
  return output?.v
}

test('members are held while their run is open, new again if it fails or is cancelled, and kept if it succeeds', async () => {
  const a = await deployed([fresh])
  const [first, second] = [await execute(a), await execute(a, { ids: [2, 3] })]
  expect(await entriesOf(a)).toMatchObject([{ preview: 'null', pending: { length: 2 } }])
  await skein.restart()
  await finish(first, false)
  expect(await finish(second, true)).toEqual([3])

  const cancelled = await execute(a, { ids: [1, 2, 3] })
  await skein.ok('POST', `/runs/${cancelled.id}:cancel`, {})
  await ended(cancelled)
  expect(await finish(await execute(a, { ids: [1, 2, 3] }), true)).toEqual([1, 2])
  expect(await entriesOf(a)).toMatchObject([{ preview: '[2,1,3]', pending: [] }])
})

test('a run that times out or is cancelled at work leaves nothing', async () => {
  const held = gate()
  const slow = await service(() => held.opened)
  const steps = [fresh, { name: 'send', kind: 'http', url: slow.url, after: ['fresh'] }]
  const [a, timed] = [agent({ inputs, steps }), agent({ inputs, steps, limits: { timeoutMs: 100 } })]
  await skein.deploy(a, timed)
  const run = await begin(a)
  await slow.arrived(1)
  await skein.ok('POST', `/runs/${run.id}:cancel`, {})
  expect([(await ended(run)).status, (await ended(await begin(timed))).error.code]).toEqual(['cancelled', 'timeout'])
  expect([await entriesOf(a), await entriesOf(timed)]).toEqual([[], []])
  held.open()
})

test('of runs that add the same members at once, exactly one gets each', async () => {
  const a = agent({ inputs, steps: [fresh], outputs: { v: '<<step.fresh.value>>' } })
  await skein.deploy(a)
  const range = (from, length) => Array.from({ length }, (_, at) => from + at)
  const runs = await Promise.all(range(0, 12).map((at) => execute(a, { ids: range(at * 10, 40) })))
  expect(runs.flatMap(({ output }) => output.v).sort((x, y) => x - y)).toEqual(range(0, 150))
  expect(await entriesOf(a)).toMatchObject([{ members: 150, pending: [] }])
})

test('a run reads its own pending writes in order, and no other run does', async () => {
  const chain = (...steps) => steps.map((step, at) => ({ ...step, after: at > 0 ? [steps[at - 1].name] : [] }))
  const steps = chain(
    state('before', 'get'),
    fresh,
    state('again', 'addNew', [2, 3], { keep }),
    state('trim', 'set', [3], { keep }),
    state('more', 'addNew', [1, 3], { keep }),
    state('own', 'get'),
  )
  const v = ['before', 'fresh', 'again', 'more', 'own'].map((name) => `<<step.${name}.value>>`)
  const a = await deployed(steps, { v })
  const [first, second] = [await execute(a), await execute(a)]
  expect(await finish(second, true)).toEqual([null, [], [], [], [3]])
  expect(await finish(first, true)).toEqual([null, [1, 2], [3], [1], [3, 1]])
  expect(await keptBy(a)).toEqual([1, 3])
})

/** Its last step fails until `mend` is called, whose promise it then waits for. */
async function withDelivery(steps, v, ...others) {
  const behaviour = { reply: async () => ({}) }
  const delivery = await service(() => behaviour.reply())
  const send = { name: 'send', kind: 'http', url: delivery.url, after: steps.map(({ name }) => name) }
  const check = { name: 'check', kind: 'transform', value: { ok: '<<step.send.body.ok>>' } }
  const group = { name: 'deliver', kind: 'group', steps: [send, check] }
  const document = agent({ inputs, steps: [...steps, group], outputs: { v } })
  await skein.deploy(...others, document)
  const again = (run, more = {}) => skein.ok('POST', `/runs/${run.id}:replay`, { from: ['deliver'], ...more })
  const mend = (proceed?) => Object.assign(behaviour, { reply: async () => ({ ok: (await proceed) ?? true }) })
  return { document, again, mend, delivery }
}

const inner = agent({ inputs, steps: [fresh], outputs: { v: '<<step.fresh.value>>' } })

test.each([
  ['step', fresh, '<<step.fresh.value>>', ['fresh']],
  [
    'loop',
    { ...fresh, value: '<<item>>', forEach: { in: ['<<input.ids>>'] } },
    '<<step.fresh.items[0].value>>',
    ['fresh', '[0]'],
  ],
  ['group', { name: 'g', kind: 'group', steps: [fresh], outputs: inner.outputs }, '<<step.g.v>>', ['g', 'fresh']],
  ['sub-agent', call('sub', inner, { ids: '<<input.ids>>' }), '<<step.sub.v>>', ['sub', 'fresh']],
])('a replay of a replay delivers, holds and keeps the members of a reused %s', async (kind, step, v, path) => {
  const { document, again, mend, delivery } = await withDelivery([step], v, ...(kind === 'sub-agent' ? [inner] : []))
  const owner = kind === 'sub-agent' ? inner : document
  const ids = ['a'.repeat(2000), 'b']
  const failed = await again(await execute(document, { ids }))
  expect([failed.status, await entriesOf(owner)]).toEqual(['failed', []])
  const { effects } = await skein.trpc.replay.preview.query({ runId: failed.id })
  const description = 'addNew of the state k, kept if the run succeeds'
  expect(effects).toEqual([{ path, description, certain: true, timesBefore: 0 }])

  const proceed = gate()
  mend(proceed.opened)
  const running = await again(failed, { wait: false })
  await delivery.arrived(3)
  expect(await entriesOf(owner)).toMatchObject([{ pending: [{ runId: running.id, members: 2 }] }])
  proceed.open()
  expect((await ended(running)).output.v).toEqual(ids)
  expect((await execute(document, { ids })).output.v).toEqual([])
})

test('a replay of a run that succeeded writes no old value, even by way of a replay that failed', async () => {
  const a = await deployed([state('fresh', 'set', '<<input.ids>>', { keep })])
  const old = await execute(a, { ids: ['old'] })
  await finish(old, true)
  await finish(await execute(a, { ids: ['new'] }), true)
  expect((await skein.trpc.replay.preview.query({ runId: old.id })).effects).toEqual([])
  expect((await replay(old)).status).toBe('succeeded')
  const rejected = await skein.ok('POST', `/runs/${old.id}:replay`, { from: ['ask'] })
  await finish(rejected, false)
  expect(await finish(await replay(rejected), true)).toEqual(['old'])
  expect(await keptBy(a)).toEqual(['new'])
})

test("a plain set replaces its own run's pending write, in a replay too", async () => {
  const a = await deployed([
    state('fresh', 'set', 'pending', { keep }),
    state('plain', 'set', 'plain', { after: ['fresh'] }),
  ])
  const failed = await execute(a)
  await finish(failed, false)
  await finish(await replay(failed), true)
  expect(await keptBy(a)).toBe('plain')
  await finish(await execute(a), true)
  expect(await keptBy(a)).toBe('plain')
})

test('deleting a key deletes its pending writes', async () => {
  const a = await deployed([fresh])
  const run = await execute(a)
  await skein.trpc.memory.deleteState.mutate({ agent: a.slug, test: false })
  await finish(run, true)
  expect(await entriesOf(a)).toEqual([])
})

test('keep is refused on get', async () => {
  const reader = agent({ steps: [state('read', 'get', undefined, { keep })] })
  await expect(skein.deploy(reader)).rejects.toThrow('keep is for set and addNew')
})

test('a test of one step keeps nothing, and a whole run that replays it does', async () => {
  const a = agent({ inputs, steps: [fresh], outputs: { v: '<<step.fresh.value>>' } })
  await skein.deploy(a)
  const tried = async (more = {}) => ended(await skein.trpc.runs.test.mutate({ agent: a.slug, ...more }))
  const alone = await tried({ only: 'fresh' })
  const newest = (await skein.ok('POST', `/runs/${alone.id}:replay`, { revision: 'draft' })).id
  expect([alone.output, await entriesOf(a, true)]).toEqual([{ value: [1, 2] }, []])

  const { effects } = await skein.trpc.replay.preview.query({ runId: alone.id })
  expect(effects).toMatchObject([{ path: ['fresh'], timesBefore: 0 }])
  const whole = await ended(await skein.trpc.replay.start.mutate({ runId: alone.id, newest }))
  expect(whole.output).toEqual({ v: [1, 2] })
  const again = await tried()
  const { rows } = await skein.trpc.trace.children.query({ runId: again.id, span: 0, limit: 1 })
  expect({ output: again.output, allSeen: rows[0].allSeen }).toEqual({ output: { v: [] }, allSeen: 2 })
})
