import fc from 'fast-check'
import { expect, test } from 'vitest'
import { pathOf } from '../src/index.ts'
import { approves, hash, INPUT, randomAgents } from './support/random-agents.ts'
import { edited, modelOf, pickerOf, withMoreEffects } from './support/random-changes.ts'
import { finished, lost, replay, resend, skip } from './support/replays.ts'
import { agent, approval, call, http, llm, post, World } from './support/world.ts'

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
  const { preview } = replay(await finished(documents, failsFirst), documents)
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
  expect([replay(first, flow(2)).preview.effects.length, replay(first, flow(1)).preview.effects.length]).toEqual([0, 2])
})

test('a pinned step has an effect only once its pin is gone', async () => {
  const documents = [agent('a', { steps: [post('charge')] })]
  const request = { pins: { charge: { status: 200 } } }
  const first = await finished(documents, { request })
  expect(replay(first, documents, { request }).preview.effects).toEqual([])
  expect(replay(first, documents).preview.effects).toMatchObject([{ path: ['charge'], timesBefore: 0 }])
})

test('agents that each call the next twice are forecast without walking every path', async () => {
  const documents = Array.from({ length: 8 }, (_, n) => {
    const calls = [...'uvwxyz'].map((name) => call(name, `a${n + 1}`, {}, { after: ['first'] }))
    return agent(`a${n}`, { steps: [http('first'), ...(n < 7 ? calls : [post('charge')])] })
  })
  const { effects } = replay(await finished(documents, failsFirst), documents).preview
  expect([effects.length > 0, effects.length < 6 ** 5]).toEqual([true, true])
})

/** Services whose answers, failures and lost answers all change with `salt`. */
function servicesOf(salt) {
  const serve = (name, { url, method }) => {
    const chance = hash(url + salt)
    if (method === 'POST' && chance % 5 === 0) return lost()
    const fails = name === 'broken' ? chance % 3 > 0 : chance % 13 === 0
    return { status: fails ? 500 : 200, body: { v: String(chance % (salt % 2 ? 3 : 100)) } }
  }
  const callTool = async (_server, _tool, { at }) => (hash(at + salt) % 5 ? { text: 'filed' } : lost())
  const ports = {
    state: { set: async () => {} },
    memory: { save: async () => ({ id: 'x' }), search: async () => [], forget: async () => true },
    mcp: { listTools: async () => [{ name: 'file', description: '', parameters: {} }], callTool },
  }
  return { serve, ports, model: modelOf(salt) }
}

const fits = (pattern, path) =>
  pattern.length === path.length &&
  pattern.every((name, i) => name === path[i] || (name === '[*]' && path[i][0] === '['))

function isForecast({ effects }, span) {
  const [path, { effect }] = [pathOf(span), span.notes]
  return effects.some((one) =>
    one.description.startsWith('any tool')
      ? fits(one.path, path) && effect.endsWith(one.description.slice('any tool'.length))
      : fits(one.path, span.type === 'tool' ? [...path, span.name] : path) && one.description === effect,
  )
}

test('replays cause only effects that were forecast, and never a call that went through', async () => {
  const seen = { effects: 0, approvals: 0, noEffects: 0, skipped: 0, inherited: 0 }
  const agents = randomAgents(['transform', 'transform', 'branch', 'http', 'http', 'approval'])
  await fc.assert(
    fc.asyncProperty(agents, fc.noShrink(fc.nat(1e6)), async (plain, seed) => {
      const pick = pickerOf(seed)
      let documents = withMoreEffects(plain, pick)
      let source = new World(documents, { ...servicesOf(0), request: { input: INPUT } })
      await source.finish(approves)
      const wentThrough = new Set()
      const addressOf = (text) => /"at":"([^"]*)"/.exec(text)?.[1]

      for (const salt of [1, 2, 3]) {
        documents = edited(documents, pick, pick(3))
        const steps = source.trace.spans.filter((span) => span.kind && !span.notes.supplied)
        const from = pick(3) === 0 ? pathOf(steps[pick(steps.length)] ?? source.trace.root) : undefined
        const asked = replay(source, documents, { from }).preview.calls
        const resolve = asked
          .filter(({ resolution }) => !resolution)
          .map(({ path, excerpt }) => {
            if (pick(2)) return resend(path)
            wentThrough.add(addressOf(excerpt))
            return skip(path, { status: 200, body: { v: 'given' } })
          })
        const world = replay(source, documents, { from, resolve, ...servicesOf(salt) })
        const { preview } = world
        expect(preview.unanswered).toEqual([])
        await world.finish((message) => approves(message + salt))

        const spans = world.trace.spans.filter(({ reused }) => !reused)
        const caused = spans.filter(({ notes }) => notes.effect)
        const questions = spans.filter(({ question }) => question)
        const isAsked = (span) =>
          preview.approvals.some((path) => fits(path, span.kind ? pathOf(span) : [...pathOf(span), span.name]))
        expect(caused.filter((span) => !isForecast(preview, span)).map(pathOf)).toEqual([])
        expect(questions.filter((span) => !isAsked(span)).map(pathOf)).toEqual([])
        const sent = world.requests.map(({ url }) => new URL(url).searchParams.get('at'))
        expect(sent.filter((at) => wentThrough.has(at))).toEqual([])
        // The forecast has asked about every call that the replay meets.
        expect(spans.filter(({ error }) => error?.message.includes('never answered')).map(pathOf)).toEqual([])

        seen.effects += caused.length
        seen.approvals += questions.length
        seen.noEffects += Number(preview.effects.length === 0)
        seen.skipped += spans.filter(({ notes }) => notes.resolved?.action === 'skip').length
        seen.inherited += preview.calls.filter(({ id }) => !id.startsWith(`${source.request.id}.`)).length
        source = world
      }
    }),
    { seed: 12, numRuns: 200 },
  )
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(20)
})
