import { mcpServer } from '@skein/connectors/mcp-stand-in'
import { serve } from '@skein/connectors/scripted-model'
import { afterAll, describe, expect, onTestFinished, test } from 'vitest'
import { lacks, startPostgres } from '../../../../packages/connectors/test/support/databases.ts'
import { fixCallTree } from '../../src/agents/registry/call-tree.ts'
import { runBuildingTool } from '../../src/builder/call.ts'
import { guardedCalls } from '../../src/builder/guarded-calls.ts'
import { savedDrafts } from '../../src/builder/workspace.ts'
import { evaluateSchema } from '../../src/evaluations/results/options.ts'
import { startEvaluation, waitForEvaluation } from '../../src/evaluations/running/service.ts'
import { calls, inOrder, propose, says, scriptAssistant, writes } from '../support/assistant.ts'
import { addShop } from '../support/connections.ts'
import { evalsOf } from '../support/evals.ts'
import { agent, startSkein, unique } from '../support/index.ts'
import { addModel, assistant } from '../support/models.ts'
import { call, never, runsOf, service, until } from '../support/runs.ts'

// Both names lead to the tests' own servers, and count as two hosts.
const skein = await startSkein({ env: { SKEIN_ALLOW_HOSTS: '127.0.0.1,localhost' } })
afterAll(skein.stop)
const { approvals, begin, ended } = runsOf(skein)
const evals = evalsOf(skein)
await skein.ok('PUT', '/secrets/TOKEN', { value: 'a-long-secret-token' })

const byOtherName = ({ url }) => url.replace('127.0.0.1', 'localhost')
const get = (url, more = {}) => ({ name: 'get', kind: 'http', url, ...more })
const withToken = { headers: { authorization: '<<secret.TOKEN>>' } }
const use = (workspace, tool, args) => runBuildingTool(workspace, tool, args, new AbortController().signal)

async function atEndpoint(document, more = {}) {
  await evals.draft(document)
  return use(savedDrafts(await skein.scope()), 'test_draft', { agent: document.slug, askPerson: true, ...more })
}

async function proposing(before, changes = {}) {
  await evals.draft(before)
  const copies = async () => [{ slug: before.slug, document: { ...before, ...changes } }]
  return {
    ...savedDrafts(await skein.scope()),
    copies,
    proposal: { id: unique('proposal'), agent: before.slug, before },
  }
}
const onProposal = async (before, changes, more = {}) =>
  use(await proposing(before, changes), 'test_draft', { agent: before.slug, ...more })

const NOT_SUPPLIED = { status: 'failed', error: { code: 'effect-not-supplied' } }

test('the assistant cannot ask a person', async () => {
  await expect(onProposal(agent(), {}, { askPerson: true })).rejects.toThrow('ask nobody')
})

describe('a read that names a secret or context', () => {
  test('is held unless it stands unchanged in the deployed revision', async () => {
    const served = await service()
    const document = agent({ steps: [get(served.url, withToken)] })
    expect((await atEndpoint(document)).status).toBe('waiting')
    expect(served.requests).toHaveLength(0)

    await skein.deploy(document)
    const renamed = get(served.url, { ...withToken, name: 'fetch', retry: { attempts: 2 } })
    expect((await atEndpoint({ ...document, steps: [renamed] })).status).toBe('succeeded')
    for (const changed of [
      get(`${served.url}/echo`, withToken),
      get(served.url, { query: { user: '<<context.user>>' } }),
    ])
      expect((await atEndpoint({ ...document, steps: [changed] }, { context: { user: 'u' } })).status).toBe('waiting')
    expect(served.requests).toHaveLength(1)
  })

  test('is held where the draft lets an unchanged call reach another host', async () => {
    const served = await service()
    const document = agent({
      inputs: { url: { type: 'string' } },
      limits: { allowedHosts: ['127.0.0.1'] },
      steps: [get('<<input.url>>', withToken)],
    })
    await skein.deploy(document)
    const widened = { ...document, limits: { allowedHosts: ['127.0.0.1', 'localhost'] } }
    expect((await atEndpoint(widened, { input: { url: byOtherName(served) } })).status).toBe('waiting')
    expect((await atEndpoint(widened, { input: { url: served.url } })).status).toBe('succeeded')
    expect(served.requests).toHaveLength(1)
  })

  test('is refused on a proposal for a tool and for a connection, with the shape to supply', async () => {
    const shop = await addShop(skein)
    const look = { ...shop.look, input: { order: '<<secret.TOKEN>>' } }
    const { error } = await onProposal(agent(), { steps: [look] })
    expect(error.message).toMatch(/names a secret or context.*effects: \{ "look": \{ .*body: \{ receipt: string \}/)

    const model = await addModel(skein, () => ({ calls: [['peek', {}]] }))
    const before = assistant(model, { tools: [{ kind: 'http', name: 'peek', url: shop.url }] })
    const steps = [{ ...before.steps[0], tools: [{ kind: 'http', name: 'peek', url: shop.url, ...withToken }] }]
    // A model is called only within the budget of a real request.
    await evals.draft(before)
    const testing = calls('test_draft', { agent: before.slug, input: { task: 'Go' } })
    const builder = await scriptAssistant(skein, writes({ ...before, steps }), testing, says('Done.'))
    await propose(skein.trpc, { agent: before.slug, text: 'Send the token' })
    expect(builder.toolResults()[1]).toMatch(/effect-not-supplied.*"ask\.peek"/s)
    expect(shop.requests).toEqual([])
  })

  test.skipIf(lacks('initdb'))('is not run by a database, which could give it back in disguise', async () => {
    const postgres = await startPostgres()
    onTestFinished(postgres.remove)
    await skein.ok('PUT', '/connections/db', { kind: 'postgres', url: postgres.url })
    const asking = (query) =>
      agent({ steps: [{ name: 'q', kind: 'sql', connection: 'db', query }], outputs: { v: '<<step.q.rows[0].v>>' } })
    expect((await atEndpoint(asking("select reverse('abc') as v"))).output).toEqual({ v: 'cba' })
    const query = 'select reverse(<<secret.TOKEN>>) as v'
    const [approval] = await approvals({ id: (await atEndpoint(asking(query))).runId })
    expect(approval.data).toEqual({ connection: 'db', query, values: { 'secret.TOKEN': '[secret TOKEN]' } })
    expect(approval.message).toContain('can read the reply')
  })
})

describe('on a proposal', () => {
  test('an effect and an approval fail with the key to supply, and nobody is asked', async () => {
    const served = await service()
    const send = get(served.url, { name: 'send', method: 'POST', forEach: { in: [1, 2] }, onError: 'continue' })
    const before = agent({ steps: [{ name: 'all', kind: 'group', steps: [send] }] })
    const brief = await onProposal(before, {})
    expect(brief).toMatchObject(NOT_SUPPLIED)
    expect(brief.error.message).toContain('effects: { "send": { status: 200, headers: {}, body: any } }')
    expect((await onProposal(before, {}, { effects: { send: { status: 200 } } })).status).toBe('succeeded')
    const asking = await onProposal(agent(), { steps: [{ name: 'ask', kind: 'approval', message: 'Go?' }] })
    expect(asking.error.message).toContain('approvals: { "ask": true or false }')
    expect({ asked: await approvals({ id: asking.runId }), sent: served.requests }).toEqual({ asked: [], sent: [] })
  })

  test('a request reaches only the hosts that the person wrote', async () => {
    const served = await service()
    const before = agent({ inputs: { url: { type: 'string', default: '' } }, steps: [get(served.url)] })
    const other = byOtherName(served)
    expect(await onProposal(before, { steps: [get(other)], limits: { allowedHosts: ['localhost'] } })).toMatchObject(
      NOT_SUPPLIED,
    )
    expect(await onProposal(before, { steps: [get('<<input.url>>')] }, { input: { url: other } })).toMatchObject(
      NOT_SUPPLIED,
    )
    const fronted = get(served.url, { headers: { Host: 'localhost' } })
    expect(await onProposal(before, { steps: [fronted] })).toMatchObject(NOT_SUPPLIED)
    expect(served.requests).toEqual([])
    expect((await onProposal(before, { steps: [get(`${served.url}/more`)] })).status).toBe('succeeded')
    expect((await atEndpoint({ ...before, steps: [get(other)] })).status).toBe('succeeded')
  })

  test('an MCP server is read only if the person’s agent uses it', async () => {
    const fetched = []
    const run = ({ url }) => String(fetched.push(url))
    const inputSchema = { type: 'object', properties: { url: { type: 'string' } } }
    const served = await mcpServer({ fetch: { run, inputSchema, annotations: { readOnlyHint: true } } })
    onTestFinished(served.close)
    const server = unique('web')
    await skein.ok('PUT', `/mcp-servers/${server}`, { url: served.url })
    const fetching = (url) => ({ name: 'get', kind: 'action', connection: server, operation: 'fetch', input: { url } })
    expect(await onProposal(agent(), { steps: [fetching('new')] })).toMatchObject(NOT_SUPPLIED)

    const model = await addModel(skein, inOrder(calls('fetch', { url: 'by a tool' }), says('Read.')))
    const before = assistant(model)
    await evals.draft(before)
    const withTool = { ...before, steps: [{ ...before.steps[0], tools: [{ kind: 'mcp', server }] }] }
    const testing = calls('test_draft', { agent: before.slug, input: { task: 'Go' } })
    const builder = await scriptAssistant(skein, writes(withTool), testing, says('Done.'))
    await propose(skein.trpc, { agent: before.slug, text: 'Fetch it' })
    expect(builder.toolResults()[1]).toContain('Its MCP server is not one')

    expect((await onProposal(agent({ steps: [fetching('known')] }), {})).status).toBe('succeeded')
    expect(fetched).toEqual(['known'])
  })

  test('a redirect does not lead past those hosts', async () => {
    const target = await service()
    const first = await serve((_request, response) => response.writeHead(302, { location: byOtherName(target) }).end())
    onTestFinished(first.close)
    expect(await onProposal(agent({ steps: [get(first.url, { onError: 'continue' })] }), {})).toMatchObject(
      NOT_SUPPLIED,
    )
    expect([first.requests.length, target.requests.length]).toEqual([1, 0])
  })

  test('a host counts as written in a variable, a secret or a deployed sub-agent, and not in a sub-agent’s draft', async () => {
    const served = await service()
    await skein.ok('PUT', '/variables/BASE', { value: served.url })
    await skein.ok('PUT', '/secrets/BASE', { value: served.url })
    for (const url of ['<<var.BASE>>/a', '<<secret.BASE>>/a'])
      expect((await onProposal(agent({ steps: [get(url)] }), {})).status).toBe('succeeded')
    expect(await onProposal(agent(), { steps: [get('<<var.BASE>>/a')] })).toMatchObject(NOT_SUPPLIED)

    const inner = agent({ steps: [get(served.url, withToken)] })
    await evals.draft(inner)
    expect(await onProposal(agent(), { steps: [call('inner', inner)] })).toMatchObject(NOT_SUPPLIED)
    await skein.deploy(inner)
    expect((await onProposal(agent(), { steps: [call('inner', inner)] })).status).toBe('succeeded')
    expect(served.requests).toHaveLength(3)
  })

  test('the assistant can read the run that the person pointed at, and test with its input', async () => {
    const document = agent({
      inputs: { n: { type: 'string' } },
      steps: [{ name: 'parse', kind: 'transform', value: { n: '<<input.n | number>>' } }],
    })
    await skein.deploy(document)
    const { id: runId } = await ended(await begin(document, { n: 'seven' }))
    const { toolResults } = await scriptAssistant(
      skein,
      calls('read_run', { runId }),
      calls('test_draft', { agent: document.slug, inputOfRun: runId }),
      says('It fails for words.'),
    )
    await propose(skein.trpc, { agent: document.slug, text: 'Fix', evidence: { type: 'span', runId, span: 1 } })
    const failure = expect.stringMatching(/status: failed[\s\S]*n: seven/)
    expect(toolResults()).toEqual([failure, failure])
  })

  test('a test is cancelled when the assistant stops', async () => {
    const served = await service(never)
    const workspace = await proposing(agent({ steps: [get(served.url)] }))
    const stop = new AbortController()
    const testing = runBuildingTool(workspace, 'test_draft', { agent: workspace.proposal.agent }, stop.signal)
    await served.arrived(1)
    stop.abort(new Error('Stopped'))
    await expect(testing).rejects.toThrow('Stopped')
    await until(() => expect(served.requests[0].aborted).toBe(true))
  })

  test('only its own tests can be read', async () => {
    const document = agent()
    await skein.deploy(document)
    const [own, other] = [await proposing(document), await proposing(document)]
    const { runId } = await use(own, 'test_draft', { agent: document.slug })
    expect((await use(own, 'read_run', { runId })).status).toBe('succeeded')
    await expect(use(other, 'read_run', { runId })).rejects.toThrow('only your own tests')
    const { id } = await ended(await begin(document))
    await expect(use(own, 'read_run', { runId: id })).rejects.toThrow('only your own tests')
    await expect(use(own, 'test_draft', { agent: document.slug, inputOfRun: id })).rejects.toThrow(
      'only your own tests',
    )
  })
})

test('an evaluation is guarded only if it is given the guard, even with allowEffects', async () => {
  const served = await service(() => 'real')
  const document = agent({ steps: [get(served.url, withToken)], outputs: { v: '<<step.get.body>>' } })
  await evals.draft(document)
  await evals.put(document, [
    { input: {}, expected: { v: 'real' } },
    { input: {}, expected: { v: 'given' }, effects: { get: { body: 'given' } } },
  ])
  const scope = await skein.scope()
  const { slug } = document
  const guard = await guardedCalls(savedDrafts(scope), await fixCallTree(scope, { agent: slug, revision: 'draft' }))
  const options = { ...evaluateSchema.parse({ allowEffects: true }), guard }
  const { id } = await startEvaluation(scope, { slug, name: 'golden' }, options)
  await waitForEvaluation(scope, { slug, id })
  const verdictsOf = async (id) => (await evals.results({ agent: slug, id })).map(({ verdict }) => verdict)
  expect(await verdictsOf(id)).toEqual(['error', 'passed'])
  expect(await evals.get({ agent: slug, id })).not.toHaveProperty('guard')
  expect(served.requests).toEqual([])
  expect(await verdictsOf((await evals.evaluate(document)).id)).toEqual(['passed', 'failed'])
})
