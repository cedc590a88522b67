import { mcpServer } from '@skein/connectors/mcp-stand-in'
import { parseJson } from '@skein/flow'
import { afterAll, describe, expect, onTestFinished, test } from 'vitest'
import { hashOfTree } from '../src/evaluations/results/hashes.ts'
import { evalsOf } from './support/evals.ts'
import { agent, startSkein } from './support/index.ts'
import { call, runsOf, service } from './support/runs.ts'

const skein = await startSkein()
afterAll(skein.stop)
const { execute, ended } = runsOf(skein)

const set = (name, value) => skein.ok('PUT', `/variables/${name}`, { value })
const trySet = (name, value) => skein.api('PUT', `/variables/${name}`, { value })
const remove = (name) => skein.api('DELETE', `/variables/${name}`)
const listed = async (name) => (await skein.ok('GET', '/variables')).variables.find((one) => one.name === name)
const tryDeploy = (...agents) => skein.api('POST', '/agents:import', { agents, deploy: true })
const reading = (name, more = {}) => agent({ outputs: { v: `<<var.${name}>>` }, ...more })
const refusal = (status, code) => ({ status, body: { code } })

describe('a value', () => {
  test.each([
    ['null', 'null'],
    ['""', 'string'],
    ['"\\u0000 <<secret.X>>"', 'string'],
    ['[12345678901234567890]', 'integer[]'],
    ['{"b":1.5,"__proto__":false}', 'object'],
  ])('%s comes back as it was sent, from the list and from a run', async (json, type) => {
    const name = `KEPT_${json.length}`
    await skein.raw('PUT', `/variables/${name}`, `{"value":${json}}`)
    const target = reading(name)
    await skein.deploy(target)
    const answers = [
      await skein.raw('GET', '/variables'),
      await skein.raw('POST', `/agents/${target.slug}:execute`, '{}'),
    ]
    expect(await answers[0].text()).toContain(`"value":${json},"type":"${type}"`)
    expect(await answers[1].text()).toContain(`"output":{"v":${json}}`)
    expect((await skein.trpc.agents.catalog.query()).variables[name]).toEqual(parseJson(json))
  })

  test('is refused if it is left out, badly named or past a limit', async () => {
    expect(await skein.api('PUT', '/variables/A', {})).toMatchObject(refusal(422, 'invalid-input'))
    for (const name of ['1st', 'a-b']) expect(await trySet(name, 1)).toMatchObject(refusal(422, 'invalid-input'))
    expect((await trySet('A', 'x'.repeat(256 * 1024))).body.limit).toBe('variableBytes')
    expect((await trySet('A', JSON.parse('['.repeat(65) + ']'.repeat(65)))).body.limit).toBe('jsonDepth')
    expect((await remove('constructor')).status).toBe(404)

    const other = await skein.otherOrg()
    const { db } = await skein.scope(other.key)
    const row = (_, i) => ({ orgId: db.orgId, name: `V${i}`, value: `"${'x'.repeat(4000)}"`, updatedBy: 'test' })
    await db.variable.createMany({ data: Array.from({ length: 1000 }, row) })
    await other.deploy(agent())
    expect((await other.api('PUT', '/variables/MORE', { value: 1 })).body.limit).toBe('variables')
    expect((await other.api('PUT', '/variables/V0', { value: 'x'.repeat(250_000) })).body.limit).toBe(
      'allVariablesBytes',
    )
    await other.ok('PUT', '/variables/V0', { value: 1 })
  })

  test('stays out of the audit log, which names a host', async () => {
    await set('LOGGED', 'https://staging.example.com/private')
    await set('LOGGED', 'https://example.com/private')
    await remove('LOGGED')
    const { entries } = await skein.ok('GET', '/audit?area=variable')
    expect(entries.slice(0, 2).map(({ action, details }) => ({ action, details }))).toEqual([
      { action: 'variable.deleted', details: {} },
      {
        action: 'variable.changed',
        details: { type: 'string', host: 'example.com', previousHost: 'staging.example.com' },
      },
    ])
  })
})

describe('live agents', () => {
  test('keep a variable that an output, a nested step, a canary or a pin needs; a draft does not', async () => {
    for (const name of ['OUTPUT', 'NESTED', 'CANARY', 'PINNED', 'DRAFT']) await set(name, 1)
    const inner = { name: 'inner', kind: 'transform', value: { v: '<<var.NESTED>>' } }
    const [direct, pinned] = [
      reading('OUTPUT', { steps: [{ name: 'all', kind: 'group', steps: [inner] }] }),
      reading('PINNED'),
    ]
    await skein.deploy(direct, pinned, agent({ steps: [call('old', pinned, {}, { revision: 1 })] }))
    await skein.deploy({ ...pinned, outputs: {} })
    await skein.ok('POST', '/agents:import', { agents: [reading('CANARY', { slug: direct.slug }), reading('DRAFT')] })
    await skein.ok('POST', `/agents/${direct.slug}:canary`, { percent: 1 })

    const needing = async (name) => (await remove(name)).body.dependents
    expect(await needing('OUTPUT')).toEqual([{ kind: 'agent', name: direct.slug, revision: 1 }])
    expect(await needing('NESTED')).toEqual([{ kind: 'agent', name: direct.slug, revision: 1, step: 'inner' }])
    expect(await needing('CANARY')).toMatchObject([{ name: direct.slug, revision: 2 }])
    expect(await needing('PINNED')).toMatchObject([{ name: pinned.slug, revision: 1 }])
    expect((await listed('DRAFT')).usedBy).toMatchObject([{ live: false }])
    expect((await remove('DRAFT')).status).toBe(200)
  })

  test("refuse a type that breaks one of them, or a caller that reads one's output", async () => {
    await set('PLAN', { seats: 3 })
    const callee = reading('PLAN')
    const caller = agent({ steps: [call('get', callee)], outputs: { seats: '<<step.get.v.seats>>' } })
    await skein.deploy(callee, caller)
    expect(await trySet('PLAN', { users: 3 })).toMatchObject({
      status: 409,
      body: { code: 'breaks-caller', problems: [{ agent: caller.slug, step: 'get' }] },
    })
    expect((await execute(caller)).output).toEqual({ seats: 3 })
    await set('PLAN', { seats: 'many', more: true })
    expect((await execute(caller)).output).toEqual({ seats: 'many' })
  })

  test('are never left broken by a deploy that races with a change', async () => {
    for (const [i, change] of [(name) => trySet(name, 5), remove].entries()) {
      await set(`RACED${i}`, { a: 1 })
      const answers = await Promise.all([tryDeploy(reading(`RACED${i}.a`)), change(`RACED${i}`)])
      expect(answers.filter(({ status }) => status === 200)).toHaveLength(1)
    }
  })

  test('cannot go back to a revision whose variable is gone, which does not run either', async () => {
    await set('GONE', 1)
    const target = reading('GONE')
    await skein.deploy(target)
    await skein.ok('POST', `/agents/${target.slug}/1:execute`, {})
    await skein.deploy({ ...target, outputs: {} })
    await remove('GONE')
    for (const verb of ['deploy', 'execute'])
      expect(await skein.api('POST', `/agents/${target.slug}/1:${verb}`, {})).toMatchObject(
        refusal(422, 'unknown-variable'),
      )
  })
})

test('an address may be left unset for a step that has a condition', async () => {
  await set('OPTIONAL', '')
  const notify = { name: 'notify', kind: 'http', url: '<<var.OPTIONAL>>' }
  expect(await tryDeploy(agent({ steps: [notify] }))).toMatchObject(refusal(422, 'type-mismatch'))
  const target = agent({ steps: [{ ...notify, if: { left: '<<var.OPTIONAL>>', op: 'ne', right: '' } }] })
  await skein.deploy(target)
  expect((await execute(target)).status).toBe('succeeded')
})

test('an import names the variables that it lacks, and keeps its drafts whole', async () => {
  const target = reading('ELSEWHERE')
  const { missing } = await skein.trpc.agents.previewImport.query({ agents: [target] })
  expect(missing.variables).toEqual(['ELSEWHERE'])
  const { errors } = await skein.ok('POST', '/agents:import', { agents: [target] })
  expect(errors).toMatchObject([{ code: 'unknown-variable', variable: 'ELSEWHERE' }])
  const { needs, bundle } = await skein.trpc.agents.previewExport.query({ slug: target.slug })
  expect({ needs, bundle }).toEqual({ needs: [{ kind: 'variable', name: 'ELSEWHERE' }], bundle: { agents: [target] } })
})

describe('a run', () => {
  test('keeps the values of its whole tree through a restart, after they were changed or deleted', async () => {
    await Promise.all([set('OWN', 'first'), set('OF_CALLEE', 'first')])
    const callee = reading('OF_CALLEE')
    const target = agent({
      steps: [{ name: 'pause', kind: 'wait', event: 'go-on' }, call('sub', callee, {}, { after: ['pause'] })],
      outputs: { own: '<<var.OWN>>', sub: '<<step.sub.v>>' },
    })
    await skein.deploy(callee, target)
    const run = await execute(target)
    await set('OWN', 'second')
    await skein.deploy({ ...callee, outputs: { v: 'none' } })
    expect((await remove('OF_CALLEE')).status).toBe(200)
    await skein.restart()
    await skein.ok('POST', '/events', { key: 'go-on' })
    expect((await ended(run)).output).toEqual({ own: 'first', sub: 'first' })
  })

  test("is replayed with today's values, and only the steps that read a changed one run again", async () => {
    const api = await service(({ path }) => ({ path }))
    await Promise.all([set('SAME', 'a'), set('CHANGED', 'b')])
    const get = (name) => ({ name, kind: 'http', method: 'POST', url: `${api.url}/<<var.${name}>>` })
    const callee = agent({ steps: [get('CHANGED')], outputs: { v: '<<step.CHANGED.body.path>>' } })
    const target = agent({ steps: [get('SAME'), call('sub', callee)], outputs: { v: '<<step.sub.v>>' } })
    await skein.deploy(callee, target)
    const { id } = await execute(target)
    const forecast = async () => JSON.stringify((await skein.trpc.replay.preview.query({ runId: id })).effects)
    expect(await forecast()).toBe('[]')
    await set('CHANGED', 'c')
    expect(await forecast()).toContain('CHANGED')
    expect(await forecast()).not.toContain('SAME')
    expect((await skein.ok('POST', `/runs/${id}:replay`, {})).output).toEqual({ v: '/c' })
    expect(api.requests.map(({ path }) => path).sort()).toEqual(['/a', '/b', '/c'])
  })

  test('sends a secret to the host in a variable, shows the host, and keeps to the guards', async () => {
    const api = await service()
    await skein.ok('PUT', '/secrets/SHOP_KEY', { value: 'a-long-enough-key' })
    await set('SHOP', api.url)
    const steps = [{ name: 'get', kind: 'http', url: '<<var.SHOP>>/orders', headers: { key: '<<secret.SHOP_KEY>>' } }]
    const [open, limited] = [agent({ steps }), agent({ steps, limits: { allowedHosts: ['example.com'] } })]
    await skein.deploy(open, limited)
    const trace = JSON.stringify(await skein.ok('GET', `/runs/${(await execute(open)).id}/trace`))
    expect(trace).toContain(`${api.url}/orders`)
    expect((await listed('SHOP')).receivesSecrets).toEqual(['SHOP_KEY'])
    for (const noAddress of [{ url: api.url }, null, 'example.com', 'https://'])
      expect(await trySet('SHOP', noAddress)).toMatchObject(refusal(409, 'breaks-caller'))

    expect((await execute(limited)).error.message).toContain('allowedHosts')
    // The same service, by a name that SKEIN_ALLOW_HOSTS does not list.
    await set('SHOP', api.url.replace('127.0.0.1', 'localhost'))
    expect((await execute(open)).error.message).toContain('SKEIN_ALLOW_HOSTS')
    expect(api.requests.map(({ headers }) => headers.key)).toEqual(['a-long-enough-key'])
  })
})

test('an evaluation counts for the gate only while the variables that it read are the same', async () => {
  const { put, evaluate, draft } = evalsOf(skein)
  await set('LABEL', 'A')
  const target = reading('LABEL')
  await draft(target)
  await put(target, [{ input: {}, expected: { v: 'A' } }])
  await skein.ok('PUT', `/agents/${target.slug}/gate`, { dataset: 'golden', minPassRate: 1 })
  await evaluate(target)
  await set('LABEL', 'B')
  expect(await tryDeploy(target)).toMatchObject(refusal(409, 'gate-failed'))
  await Promise.all([set('LABEL', 'A'), set('UNREAD', 1)])
  expect((await tryDeploy(target)).status).toBe(200)

  const plain = { format: 1, slug: 'plain', outputs: { v: 1 } }
  const { hash } = await hashOfTree(await skein.scope(), 'plain', async () => plain, { LABEL: 'A' })
  expect(hash, 'as earlier releases stored it').toBe('A5o8Q7ZJeVMnRbSExuqIrmn6rV5')
})

test("an MCP server's headers read variables, which count as those of its agents", async () => {
  const server = await mcpServer({ who: {} })
  onTestFinished(server.close)
  const save = (header) => skein.api('PUT', '/mcp-servers/crm', { url: server.url, headers: { tenant: header } })
  const sent = () => server.requests.at(-1).headers.tenant
  expect((await save('<<var.TENANT.id>>')).body.detail).toContain('There is no variable TENANT')
  await Promise.all([set('TENANT', { id: 'first' }), set('REGION', 'eu')])
  await save('<<var.TENANT.id>>')
  await skein.ok('GET', '/mcp-servers/crm/tools')
  expect(sent()).toBe('first')

  const ask = { name: 'ask', kind: 'llm', model: 'simulated', prompt: 'Hi', tools: [{ kind: 'mcp', server: 'crm' }] }
  const target = agent({
    steps: [
      { name: 'pause', kind: 'wait', event: 'ask' },
      { ...ask, after: ['pause'] },
    ],
  })
  await remove('TENANT')
  expect(await tryDeploy(target)).toMatchObject(refusal(422, 'unknown-variable'))
  await set('TENANT', { id: 'first' })
  await skein.deploy(target)
  expect(await listed('TENANT')).toMatchObject({ usedBy: [{ slug: target.slug, live: true }], mcpServers: ['crm'] })
  expect(await remove('TENANT')).toMatchObject(refusal(409, 'in-use'))
  expect(await trySet('TENANT', {})).toMatchObject(refusal(409, 'breaks-caller'))

  const run = await execute(target)
  await set('TENANT', { id: 'second' })
  await save('<<var.TENANT.id>> in <<var.REGION>>')
  await skein.ok('POST', '/events', { key: 'ask' })
  expect((await ended(run)).error).toBeNull()
  expect(sent()).toBe('first in eu')
})
