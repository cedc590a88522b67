import { expect, test } from 'vitest'
import { finished, replay } from './support/replays.ts'
import { agent, approval, call, http, llm, post, transform } from './support/world.ts'

const lines = ({ effects }) => effects.map(({ path, description }) => `${path.join('/')}: ${description}`)
const failsFirst = { serve: (name) => ({ status: name === 'first' ? 500 : 200 }) }

test('the effects and approvals of steps that were never reached are listed, at any depth', async () => {
  const after = ['first']
  const tools = [
    { kind: 'http', name: 'refund', method: 'POST', url: 'https://service.test/refund', approval: true },
    { kind: 'http', name: 'look', url: 'https://service.test/look' },
    { kind: 'mcp', server: 'tickets' },
    { kind: 'memory' },
    { kind: 'agent', agent: 'c' },
  ]
  const documents = [
    agent('a', {
      steps: [
        http('first'),
        call('each', 'b', {}, { after, forEach: { in: [1, 2] } }),
        llm('ask', { after, tools }),
        llm('lead', { after, delegation: { templates: { c: { agent: 'c' } } } }),
        { name: 'keep', kind: 'state', op: 'set', key: 'k', value: 1, after },
      ],
    }),
    agent('b', { steps: [approval('ok'), call('inner', 'c', { task: 'x' }, { when: 'ok.approved' })] }),
    agent('c', { inputs: { task: { type: 'string' } }, steps: [post('charge')] }),
  ]
  const { preview } = await replay(await finished(documents, failsFirst), documents)
  expect(lines(preview)).toEqual([
    'each/[*]/inner/charge: POST https://service.test/charge',
    'ask/refund: POST https://service.test/refund',
    'ask: any tool on the MCP server tickets',
    'ask/save_memory: save a note to memory',
    'ask/forget_memory: forget a note',
    'ask/charge: POST https://service.test/charge',
    'lead/charge: POST https://service.test/charge',
    'keep: set of the state k',
  ])
  expect(preview.approvals).toEqual([
    ['each', '[*]', 'ok'],
    ['ask', 'refund'],
  ])
})

test('an arm that is known not to be taken has no effects', async () => {
  const flow = (left) => [
    agent('a', {
      steps: [
        { name: 'route', kind: 'branch', arms: [{ name: 'yes', if: { left, op: 'eq', right: 1 } }] },
        http('first', { after: ['route'] }),
        post('charge', { when: 'route.yes', after: ['first'] }),
        post('receipt', { body: '<<step.charge.body>>' }),
      ],
    }),
  ]
  const first = await finished(flow(2), failsFirst)
  expect([
    (await replay(first, flow(2))).preview.effects.length,
    (await replay(first, flow(1))).preview.effects.length,
  ]).toEqual([0, 2])
})

test('a pinned step has an effect only once its pin is gone', async () => {
  const documents = [agent('a', { steps: [post('charge')] })]
  const request = { pins: { charge: { status: 200 } } }
  const first = await finished(documents, { request })
  expect((await replay(first, documents, { request })).preview.effects).toEqual([])
  expect((await replay(first, documents)).preview.effects).toMatchObject([{ path: ['charge'], timesBefore: 0 }])
})

test('agents that each call the next twice are forecast without walking every path', async () => {
  const documents = Array.from({ length: 8 }, (_, n) => {
    const calls = [...'uvwxyz'].map((name) => call(name, `a${n + 1}`, {}, { after: ['first'] }))
    return agent(`a${n}`, { steps: [http('first'), ...(n < 7 ? calls : [post('charge')])] })
  })
  const { effects } = (await replay(await finished(documents, failsFirst), documents)).preview
  expect([effects.length > 0, effects.length < 6 ** 5]).toEqual([true, true])
})

test('a step that falls back from one that may now be skipped may get another value', async () => {
  // route ──yes──▶ discount ┄┄▶ charge
  const flow = (when) => [
    agent('a', {
      steps: [
        { name: 'route', kind: 'branch', arms: [{ name: 'yes', if: { left: 1, op: 'eq', right: 1 } }] },
        transform('discount', { n: 5 }, { when }),
        post('charge', { body: { off: '<<step.discount.n ?? 0>>' } }),
      ],
    }),
  ]
  const again = await replay(await finished(flow('route.yes')), flow('route.otherwise'))
  await again.run()
  expect({ forecast: lines(again.preview), sent: again.names }).toEqual({
    forecast: ['charge: POST https://service.test/charge'],
    sent: ['charge'],
  })
})

test('a round that reads the one before may run again once that one does', async () => {
  const repeat = { until: { left: '<<index>>', op: 'gte', right: 1 }, max: 2 }
  const documents = [agent('a', { steps: [post('page', { body: { after: '<<loop.previous.body ?? 0>>' }, repeat })] })]
  const again = await replay(await finished(documents), documents, {
    from: ['page', '[0]'],
    serve: () => ({ body: 'new' }),
  })
  await again.run()
  expect(again.names).toEqual(['page', 'page'])
  expect(again.preview.effects).toContainEqual(expect.objectContaining({ path: ['page', '[1]'], timesBefore: 1 }))
})
