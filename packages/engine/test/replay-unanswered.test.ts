import { describe, expect, test } from 'vitest'
import { mcpPort } from './support/mcp-port.ts'
import { finished, lost, replay, resend, skip } from './support/replays.ts'
import { agent, call, http, llm, never, post, transform, World } from './support/world.ts'

const losesPay = { serve: (name) => (name === 'pay' ? lost() : {}) }
const paid = (world) => world.requests.filter(({ name }) => name === 'pay').map(({ url }) => url.split('=')[1])
const faultOf = async (source, documents, entry) =>
  (await replay(source, documents, { resolve: entry && [entry] })).preview.calls.find(({ fault }) => fault)?.fault

describe('a step', () => {
  // first ──▶ pay ──▶ outputs
  const flow = (pay = {}, name = 'pay') => [
    agent('a', {
      steps: [http('first'), { ...post('pay', { body: { n: 1 }, after: ['first'], ...pay }), name }],
      outputs: { id: `<<step.${name}.body.id>>` },
    }),
  ]
  const went = [skip(['pay'], { body: { id: 7 } })]
  const stopsEarly = { from: ['first'], serve: () => ({ status: 500 }) }

  test('that went through takes the result, and its span says who gave it', async () => {
    const first = await finished(flow(), losesPay)
    const again = await replay(first, flow(), { resolve: went })
    const root = await again.run()
    expect({ output: root.output, sent: again.names, effects: again.preview.effects }).toEqual({
      output: { id: 7 },
      sent: [],
      effects: [],
    })
    expect(root.children[1].notes).toEqual({
      supplied: true,
      resolved: { call: `${first.request.id}.2`, action: 'skip', by: 'Ada' },
    })
  })

  test('that now only reads runs without a question, which comes once it may send again', async () => {
    const first = await finished(flow(), losesPay)
    const reads = await replay(first, flow({ method: 'GET', body: undefined }), { serve: () => ({ body: { id: 7 } }) })
    const { output } = await reads.run()
    expect({ asked: reads.preview.unanswered, output }).toEqual({ asked: [], output: { id: 7 } })
    expect((await replay(reads, flow())).preview.unanswered).toEqual([['pay']])
  })

  test.each([
    ['its body changed', flow({ body: { n: 2 } }), undefined, true],
    ['it became idempotent', flow({ method: 'PUT' }), undefined, undefined],
    ['from names it', flow(), ['pay'], undefined],
    ['it was renamed', flow({}, 'charge'), undefined, undefined],
  ])('is not sent though %s', async (_, documents, from, changed) => {
    const first = await finished(flow(), losesPay)
    expect((await replay(first, documents)).preview.unanswered).toEqual([['pay']])
    const again = await replay(first, documents, { resolve: went, from })
    const { output, children } = await again.run()
    expect({ output, sent: again.names, changed: children[1].notes.resolved.changed }).toEqual({
      output: { id: 7 },
      sent: [],
      changed,
    })
  })

  test('is not sent after it was moved into a sub-agent', async () => {
    const moved = [agent('a', { steps: [call('billing', 'b')] }), { ...flow()[0], slug: 'b' }]
    const again = await replay(await finished(flow(), losesPay), moved, { resolve: went })
    expect([(await again.run()).status, again.names]).toEqual(['succeeded', ['first']])
  })

  test('that was both renamed and changed is held back, and what is read of it is still known', async () => {
    const again = await replay(await finished(flow(), losesPay), flow({ body: { n: 2 } }, 'charge'), { resolve: went })
    expect(again.preview.calls[0].reads).toMatchObject([{ path: ['body', 'id'] }])
    expect([(await again.run()).error.code, again.names]).toEqual(['interrupted', []])
  })

  test('that was removed is not taken for another step that sends the like', async () => {
    const other = (n) => ({ ...post('pay', { query: { n } }), name: 'deposit' })
    const both = [agent('a', { steps: [other(1), post('pay', { after: ['deposit'] })] })]
    const first = await finished(both, { serve: (_name, _request, nth) => (nth === 2 ? lost() : {}) })
    const again = await replay(first, [agent('a', { steps: [other(2)] })])
    expect([again.preview.unanswered, (await again.run()).status, paid(again)]).toEqual([[], 'succeeded', ['2']])
  })

  test('that nobody settled is not sent, even if the replay is started', async () => {
    const again = await replay(await finished(flow(), losesPay), flow())
    expect([(await again.run()).error.code, again.names]).toEqual(['interrupted', []])
  })

  test('a part that was not given fails the reader, and can be given in the next replay', async () => {
    const second = await replay(await finished(flow(), losesPay), flow(), { resolve: [skip(['pay'])] })
    expect(second.preview.calls[0].reads).toMatchObject([{ path: ['body', 'id'], optional: false }])
    expect((await second.run()).error.code).toBe('missing-value')
    const third = await replay(second, flow(), { resolve: went })
    expect([(await third.run()).output, third.names]).toEqual([{ id: 7 }, []])
  })

  test.each([
    ['reached', {}],
    ['never reached', stopsEarly],
  ])('stays unsent in replays of a replay that %s it', async (_, options) => {
    let last = await replay(await finished(flow(), losesPay), flow(), { resolve: went, ...options })
    await last.run()
    for (const n of [2, 3]) {
      last = await replay(last, flow({ body: { n } }))
      expect([last.preview.unanswered, (await last.run()).output, paid(last)]).toEqual([[], { id: 7 }, []])
    }
    const [named, changed] = await Promise.all(
      [{ from: ['pay'] }, { resolve: [resend(['pay'])] }].map((ask) => replay(last, flow(), ask)),
    )
    await Promise.all([named.run(), changed.run()])
    expect([named.preview.effects.length, named.names]).toEqual([0, []])
    expect([changed.preview.effects.length, changed.names]).toEqual([1, ['pay']])
  })

  test('is asked about until a replay has really sent it', async () => {
    const second = await replay(await finished(flow(), losesPay), flow(), { resolve: [resend(['pay'])], ...stopsEarly })
    await second.run()
    const without = await replay(second, [agent('a', { steps: [http('first')] })])
    expect([without.preview.unanswered, (await without.run()).status]).toEqual([[], 'succeeded'])
    expect((await replay(without, flow())).preview.unanswered).toEqual([['pay']])

    const sent = await replay(without, flow(), { resolve: [resend(['pay'])] })
    await sent.run()
    expect([sent.names, (await replay(sent, flow({ body: {} }))).preview.unanswered]).toEqual([['pay'], []])
  })

  test('whose failure was caught is one call however often it is copied', async () => {
    const caught = (n) => [agent('a', { steps: [post('pay', { body: { n }, onError: 'continue' })] })]
    const second = await replay(await finished(caught(1), losesPay), caught(1))
    expect([second.preview.unanswered, (await second.run()).status, second.names]).toEqual([[], 'succeeded', []])
    expect((await replay(second, caught(2))).preview.unanswered).toEqual([['pay']])
  })

  test.each([
    ['text', 'is { status, headers, body }'],
    [{ id: 7 }, 'Put id in body'],
    [{ status: 500 }, 'from 200 to 399'],
    [{ status: '200' }, 'from 200 to 399'],
    [{ headers: { n: 1 } }, 'object of texts'],
    [{ body: {} }, 'must be a text'],
  ])('cannot have answered %j', async (result, fault) => {
    const documents = [agent('a', { steps: [post('pay', { as: 'text' })] })]
    const first = await finished(documents, losesPay)
    expect(await faultOf(first, documents, skip(['pay'], result))).toContain(fault)
    expect(await faultOf(first, documents, skip(['pay'], { status: 201, body: 'ok' }))).toBeUndefined()
  })
})

describe('members of a loop', () => {
  const loop = (list, more = {}) => [
    agent('a', { steps: [post('pay', { query: { n: '<<item>>' }, forEach: { in: list, concurrency: 3 } })], ...more }),
  ]
  // a and b are in flight when c fails, and d never leaves.
  const first = (documents = loop([...'abcd'])) =>
    finished(documents, { serve: (_name, { url }) => (url.endsWith('c') ? { status: 500 } : never()) })
  const resolve = [resend(['pay', '[0]']), skip(['pay', '[1]'])]

  test('are settled one by one', async () => {
    const source = await first()
    const unanswered = async (resolve) => (await replay(source, loop([...'abcd']), { resolve })).preview.unanswered
    expect(await Promise.all([[], resolve.slice(0, 1), resolve].map(unanswered))).toEqual([
      [resolve[0].path, resolve[1].path],
      [resolve[1].path],
      [],
    ])
    const again = await replay(source, loop([...'abcd']), { resolve })
    expect([(await again.run()).status, paid(again).sort()]).toEqual(['succeeded', [...'acd']])
    const timesBefore = Object.fromEntries(again.preview.effects.map((effect) => [effect.path[1], effect.timesBefore]))
    expect(timesBefore).toEqual({ '[0]': 1, '[2]': 1, '[3]': 0 })
  })

  test.each([
    ['moved', 'dcab', 'succeeded', 'acd'],
    ['left the list', 'acd', 'succeeded', 'acd'],
    ['was edited', 'aBcd', 'succeeded', 'acd'],
    ['cannot be told from a new one', 'acdBe', 'failed', 'acd'],
  ])('the one that went through is not sent if it %s', async (_, list, status, sent) => {
    const again = await replay(await first(), loop([...list]), { resolve })
    expect([(await again.run()).status, paid(again).sort().join('')]).toEqual([status, sent])
  })

  test('a crash at any commit sends nothing that went through', async () => {
    const whole = await replay(await first(), loop([...'abcd']), { resolve })
    await whole.run()
    expect(whole.rows.length).toBeGreaterThan(1)
    for (let cut = 0; cut < whole.rows.length; cut++) {
      const resumed = new World(loop([...'abcd']), { rows: whole.rows.slice(0, cut), request: whole.request })
      await resumed.run()
      expect(paid(resumed)).not.toContain('b')
    }
  })

  test('a part that is read of all members must be given, since it would pass for null', async () => {
    const [source, reading] = [await first(), loop([...'abcd'], { outputs: { ids: '<<step.pay.items[*].body.id>>' } })]
    expect(await faultOf(source, reading, skip(['pay', '[1]'], { status: 200 }))).toContain('must hold body.id')
    expect(await faultOf(source, reading, skip(['pay', '[1]'], { body: { id: null } }))).toBeUndefined()

    const second = await replay(source, loop([...'abcd']), { resolve })
    await second.run()
    expect(await faultOf(second, reading)).toContain('must hold body.id')
  })

  test('stay apart in a loop that was renamed, and that failed before it came to the one that went through', async () => {
    const forEach = { in: [...'cadb'], concurrency: 1 }
    const renamed = [agent('a', { steps: [{ ...loop([])[0].steps[0], name: 'charge', forEach }] })]
    const second = await replay(await first(), renamed, { resolve, serve: () => ({ status: 500 }) })
    await second.run()
    const third = await replay(second, renamed, { resolve: resolve.slice(0, 1) })
    expect([(await third.run()).status, paid(third)]).toEqual(['succeeded', [...'cad']])
  })

  test('are told apart two agents down', async () => {
    const inputs = { n: { type: 'string' } }
    const documents = [
      agent('a', { steps: [call('each', 'b', { n: '<<item>>' }, { forEach: { in: [...'abc'] } })] }),
      agent('b', { inputs, steps: [call('inner', 'c', { n: '<<input.n>>' })] }),
      agent('c', { inputs, steps: [post('pay', { query: { n: '<<input.n>>' } })] }),
    ]
    const at = (index) => ['each', `[${index}]`, 'inner', 'pay']
    const again = await replay(await first(documents), documents, { resolve: [skip(at(0)), resend(at(1))] })
    expect([again.preview.unanswered, (await again.run()).status, paid(again)]).toEqual([[], 'succeeded', [...'bc']])
  })
})

describe("a model's calls", () => {
  const params = { n: { type: 'string' } }
  const pay = {
    kind: 'http',
    name: 'pay',
    method: 'POST',
    url: 'https://service.test/pay',
    params,
    query: { n: '<<arg.n>>' },
  }
  const asking = (tools, more = {}) => [agent('a', { steps: [llm('ask', { tools, ...more })] })]
  const calling =
    (...calls) =>
    ({ messages }) =>
      messages.length === 1 ? { calls } : { text: 'done' }
  const told = (world) => world.prompts.at(-1).messages.flatMap(({ role, text }) => (role === 'tool' ? text : []))
  const both = calling(['pay', { n: 'a' }], ['pay', { n: 'b' }])
  const paths = [1, 2].map((n) => ['ask', `pay (call 1, tool ${n})`])

  test('each have a path, and the model is told the result that was given', async () => {
    const first = await finished(asking([pay]), { ...losesPay, model: both })
    expect((await replay(first, asking([pay]))).preview.unanswered).toEqual(paths)
    const again = await replay(first, asking([pay]), {
      model: both,
      resolve: [skip(paths[0], 'paid'), resend(paths[1])],
    })
    await again.run()
    expect({ sent: paid(again), turns: again.prompts.length, told: told(again)[0] }).toEqual({
      sent: ['b'],
      turns: 1,
      told: 'paid',
    })
  })

  test.each([[['ask']], [paths[0]]])('from %j runs the whole step again', async (from) => {
    const first = await finished(asking([pay]), { ...losesPay, model: both })
    const again = await replay(first, asking([pay]), { model: both, from })
    expect([again.preview.unanswered, (await again.run()).status, paid(again)]).toEqual([[], 'succeeded', [...'ab']])
  })

  test('one that went through is not approved again', async () => {
    const documents = asking([{ ...pay, approval: true }])
    const model = calling(['pay', { n: 'a' }])
    const again = await replay(await finished(documents, { ...losesPay, model }), documents, {
      model,
      resolve: [skip(['ask'])],
    })
    expect([await again.start(), paid(again), told(again)]).toEqual([
      'ended',
      [],
      [expect.stringContaining('not known')],
    ])
  })

  test.each([
    ['the same call at another place', calling(['pay', { n: 'b' }], ['pay', { n: 'a' }]), ['b'], /^paid$/],
    ['a call that may be the same', calling(['pay', { n: 'b' }], ['pay', { n: 'A' }]), ['b'], /not sent.*went through/],
  ])('in a new conversation, %s is held back', async (_, model, sent, said) => {
    const first = await finished(asking([pay]), { ...losesPay, model: both })
    const resolve = [skip(paths[0], 'paid'), resend(paths[1])]
    const second = await replay(first, asking([pay], { prompt: 'other' }), { model, resolve })
    await second.run()
    expect([paid(second), told(second)[1]]).toEqual([sent, expect.stringMatching(said)])

    const third = await replay(second, asking([pay], { prompt: 'third' }), { model: calling(['pay', { n: 'a' }]) })
    await third.run()
    expect([paid(third), told(third)]).toEqual([[], ['paid']])
  })

  test('one that went through is not sent when the model asks for it once more, but another is', async () => {
    const first = await finished(asking([pay]), { ...losesPay, model: calling(['pay', { n: 'a' }]) })
    const model = (_request, nth) => (nth === 1 ? { calls: [...'ab'].map((n) => ['pay', { n }]) } : { text: 'done' })
    const again = await replay(first, asking([pay]), { model, resolve: [skip(['ask'], 'paid')] })
    await again.run()
    expect([paid(again), told(again)[1]]).toEqual([['b'], expect.stringContaining('was not sent')])
  })

  test('of an MCP server are settled alike', async () => {
    const sent = []
    const ports = (callTool) => ({
      mcp: mcpPort([{ name: 'file.bug' }], callTool),
    })
    const documents = asking([{ kind: 'mcp', server: 'tickets' }])
    const model = calling(['file_bug', { n: 1 }], ['file_bug', { n: 1 }])
    const first = await finished(documents, { model, ports: ports(lost) })
    const [one, two] = (await replay(first, documents)).preview.unanswered
    const answer = async (_server, _tool, args) => ({ text: `filed ${sent.push(args)}`, isError: false })
    const again = await replay(first, documents, {
      model,
      ports: ports(answer),
      resolve: [resend(one), skip(two, 'BUG-1')],
    })
    await again.run()
    expect([sent, told(again)]).toEqual([[{ n: 1 }], ['filed 1', 'BUG-1']])
  })

  test('in delegated tasks are settled, even where the sub-agent caught the failure', async () => {
    const worker = agent('b', {
      inputs: { task: { type: 'string' } },
      steps: [post('pay', { query: { n: '<<input.task>>' }, onError: 'continue' }), transform('end', { v: 1 })],
    })
    const documents = [...asking([], { delegation: { templates: { b: { agent: 'b' } } } }), worker]
    const model = calling(['spawn_agents', { tasks: [...'ab'].map((task) => ({ task, template: 'b' })) }])
    const first = await finished(documents, { ...losesPay, model })
    const { unanswered } = (await replay(first, documents)).preview
    expect(unanswered).toEqual([0, 1].map((n) => ['ask', 'spawn_agents (call 1, tool 1)', `[${n}]`, 'pay']))
    const again = await replay(first, documents, { model, resolve: [skip(unanswered[0]), resend(unanswered[1])] })
    expect([(await again.run()).status, paid(again)]).toEqual(['succeeded', ['b']])
  })
})
