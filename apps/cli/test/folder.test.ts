import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { sendJson, serve } from '../../../packages/connectors/test/support/scripted-model.ts'
import { createKey } from '../../server/src/access/keys/service.ts'
import { ADMIN_KEY, startSkein } from '../../server/test/support/index.ts'
import { GREETER, HOST, project } from './support/command.ts'
import { connectedProject, lines } from './support/installation.ts'

async function installation() {
  const skein = await startSkein()
  onTestFinished(skein.stop)
  return skein
}

const saying = (slug, text) => ({ format: 1, slug, outputs: { text } })
const calling = (slug, agent, pin = {}) => ({
  format: 1,
  slug,
  steps: [{ name: 'c', kind: 'subagent', agent, ...pin }],
  outputs: { text: '<<step.c.text>>' },
})
const NIGHTLY = 'kind: schedule\ncron: 0 5 * * *\ninput: { name: night }\n'
const caseOf = (name) => ({ input: { name }, expected: { text: `Hello ${name}` } })
const output = async (skein, slug) => (await skein.ok('POST', `/agents/${slug}:execute`, { input: {} })).output.text

test('a folder makes the round trip unchanged, and a small change on the server makes a small diff', async () => {
  const staging = await installation()
  const files = {
    'greeter.yaml': GREETER,
    'host.yaml': HOST,
    'greeter.nightly.trigger.yml': `\uFEFF# Before breakfast\n${NIGHTLY}`.replaceAll('\n', '\r\n'),
    'greeter.first cases.cases.jsonl': '{ "input": { "name": "a" } }\r\n\r\n',
    'greeter.first cases.dataset.yaml': 'scorers:\n  - { type: time, maxMs: 60000 } # Generous\n',
  }
  const { on, texts, write } = connectedProject()
  for (const [name, text] of Object.entries(files)) write(`agents/${name}`, text)
  const skein = on(staging)
  expect(lines((await skein('deploy', 'agents/host.yaml')).stdout)).toEqual([
    'host r1',
    'greeter r1',
    expect.stringMatching(/^trigger greeter\/nightly: new/),
    expect.stringMatching(/^dataset greeter\/first cases: new/),
  ])
  expect(await skein('pull')).toEqual({ code: 0, stdout: '', stderr: '' })
  expect(await skein('deploy', 'agents', '--dry-run')).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^Nothing would change/),
  })

  await staging.ok('PUT', '/agents/greeter/triggers/nightly', {
    kind: 'schedule',
    cron: '0 6 * * *',
    input: { name: 'night' },
  })
  await staging.ok('PUT', '/agents/greeter/datasets/first cases?mode=append', { cases: [caseOf('b')] })
  await staging.ok('PUT', '/agents/greeter/gate', { dataset: 'first cases', minPassRate: 0.9 })
  const refused = await skein('pull', 'host')
  expect({ code: refused.code, held: refused.stderr.match(/\S+(?= differs from the server)/g) }).toEqual({
    code: 1,
    held: ['agents/greeter.nightly.trigger.yml', 'cases.cases.jsonl'],
  })
  const withGate = { ...files, 'greeter.gate.yaml': 'dataset: first cases\nminPassRate: 0.9\n' }
  expect(texts('agents')).toEqual(withGate)
  await skein('pull', 'host', '--force')
  expect(texts('agents')).toEqual({
    ...withGate,
    'greeter.nightly.trigger.yml': files['greeter.nightly.trigger.yml'].replace('0 5', '0 6'),
    'greeter.first cases.cases.jsonl': `{ "input": { "name": "a" } }\r\n${JSON.stringify(caseOf('b'))}\r\n`,
  })

  await staging.ok('DELETE', '/agents/greeter/triggers/nightly')
  await staging.ok('DELETE', '/agents/host')
  expect(lines((await skein('pull', '--force')).stderr)).toEqual([
    'skein: warning: agents/host.yaml: the server has no agent host',
    'skein: warning: agents/greeter.nightly.trigger.yml: the trigger nightly of greeter is not on the server',
  ])
  expect(Object.keys(texts('agents'))).toHaveLength(6)
})

test('a pin means the same document on the target, whose own agent stays as it is', async () => {
  const [staging, production] = await Promise.all([installation(), installation()])
  for (const text of ['first', 'second', 'third']) await staging.deploy(saying('inner', text))
  await staging.deploy(calling('middle', 'inner', { revision: 2 }), calling('outer', 'middle'))
  for (const text of ['one', 'two', 'three']) await production.deploy(saying('inner', text))
  const { on, skein, write } = connectedProject()
  expect(lines((await on(staging)('pull', 'outer')).stdout)).toEqual([
    'agents/outer.yaml',
    'agents/middle.yaml',
    'agents/inner.r2.pinned.yaml',
  ])
  expect(await skein('check', 'agents')).toMatchObject({ code: 0, stdout: '' })
  expect(JSON.parse((await skein('run', 'agents/outer.yaml')).stdout)).toEqual({ text: 'second' })
  expect(await on(production)('deploy', 'agents/outer.yaml')).toMatchObject({ code: 0, stderr: '' })
  expect({ outer: await output(production, 'outer'), inner: await output(production, 'inner') }).toEqual({
    outer: 'second',
    inner: 'three',
  })

  write('mixed/inner.r2.pinned.yaml', JSON.stringify({ document: saying('inner', 'of another server') }))
  expect(await on(staging)('pull', 'outer', '--dir', 'mixed')).toMatchObject({ code: 1, stdout: '' })
  write('bare.json', JSON.stringify(calling('bare', 'inner', { revision: 1 })))
  expect((await on(production)('push', 'bare.json')).stderr).toMatch(/^bare.json:1:\d+: warning bare-pin: inner r1/)
})

test("a sub-agent is pulled as its draft, so that a push loses nobody's edit", async () => {
  const staging = await installation()
  await staging.deploy(saying('inner', 'deployed'), calling('outer', 'inner'))
  await staging.ok('POST', '/agents:import', { agents: [saying('inner', 'edited')] })
  const { on, texts } = connectedProject()
  expect((await on(staging)('pull', 'outer')).stderr).toContain('inner was pulled as its draft')
  await on(staging)('pull', 'outer', '--deployed', '--dir', 'live')
  expect(texts('agents')['inner.yaml']).toContain('text: edited')
  expect(texts('live')['inner.yaml']).toContain('text: deployed')
})

const asFiles = (...agents) => Object.fromEntries(agents.map((one) => [`${one.slug}.json`, JSON.stringify(one)]))

test('a sub-agent that was not named replaces nothing, and is named if it differs', async () => {
  const production = await installation()
  await production.deploy(saying('inner', 'of the server'), calling('middle', 'inner'))
  const files = asFiles(calling('outer', 'middle'), calling('middle', 'inner'), calling('inner', 'extra'))
  const skein = connectedProject({
    ...files,
    ...asFiles(saying('extra', 'of the folder')),
    'middle.nightly.trigger.yaml': 'kind: schedule\ncron: 0 5 * * *\n',
  }).on(production)
  const warning = (what) =>
    `inner.json:1:1: warning not-sent: inner was not named, and differs from the server's ${what}, which stays. To send it too, add inner.json to the command\n`
  expect(await skein('push', 'outer.json')).toEqual({ code: 0, stdout: 'outer draft\n', stderr: warning('draft') })
  expect(await skein('deploy', 'outer.json')).toEqual({ code: 0, stdout: 'outer r1\n', stderr: warning('r1') })
  expect(await output(production, 'outer')).toBe('of the server')
  expect((await production.ok('GET', '/agents/inner')).draft).toEqual(saying('inner', 'of the server'))
  expect((await skein('deploy', 'outer.json', 'inner.json')).stdout).toBe('outer r1\ninner r2\nextra r1\n')
  expect(await output(production, 'outer')).toBe('of the folder')
})

test("a deploy releases a sub-agent that is only a draft if that is the file's, and a key that cannot tell sends none", async () => {
  const production = await installation()
  const files = asFiles(calling('outer', 'inner'), saying('inner', 'of the folder'))
  const skein = connectedProject(files).on(production)
  const draft = (text) => production.ok('POST', '/agents:import', { agents: [saying('inner', text)] })
  expect((await skein('push', 'outer.json')).stdout).toBe('outer draft\ninner draft\n')
  await draft("a colleague's")
  expect(await skein('deploy', 'outer.json')).toMatchObject({ code: 1, stderr: expect.stringContaining('not-sent') })
  await draft('of the folder')
  expect(await skein('deploy', 'outer.json')).toEqual({ code: 0, stdout: 'outer r1\ninner r1\n', stderr: '' })

  const { key } = await createKey(await production.scope(), { name: 'ci', rights: ['drafts:write', 'agents:deploy'] })
  expect(
    await project(files, { SKEIN_API_KEY: key }).skein('deploy', 'outer.json', '--url', production.origin()),
  ).toEqual({
    code: 0,
    stdout: 'outer r1\n',
    stderr: expect.stringContaining("inner was not named, and the server's agents could not be read"),
  })
})

test("a sub-agent's pin is compared by its document, whatever its number", async () => {
  const production = await installation()
  await production.deploy(saying('inner', 'pinned'))
  await production.deploy(calling('middle', 'inner', { revision: 1 }))
  const { on, write } = connectedProject(
    asFiles(calling('outer', 'middle'), calling('middle', 'inner', { revision: 7 })),
  )
  async function warningsWith(text) {
    write('inner.r7.pinned.json', JSON.stringify({ document: saying('inner', text) }))
    return (await on(production)('push', 'outer.json')).stderr
  }
  expect(await warningsWith('pinned')).toBe('')
  expect(await warningsWith('another')).toContain('middle was not named, and differs')
})

test('a sub-agent is sent only from a file that is surely meant', async () => {
  const staging = await installation()
  const { on, write, folder } = connectedProject({
    'outer.json': JSON.stringify(calling('outer', 'inner')),
    'a/inner.json': JSON.stringify(saying('inner', 'a')),
    'b/inner.json': JSON.stringify(saying('inner', 'b')),
  })
  const deploy = () => on(staging)('deploy', 'outer.json')
  const refusal = (text) => ({ code: 1, stderr: expect.stringContaining(text) })
  expect(await deploy()).toMatchObject(refusal('It calls inner, which both a/inner.json and b/inner.json hold'))
  rmSync(join(folder, 'b'), { recursive: true })
  write('a/inner.json', '{ "slug": [')
  expect(await deploy()).toMatchObject(refusal('Nothing was sent.\na/inner.json:1:'))

  await staging.deploy(saying('inner', 'of the server'))
  expect(await deploy()).toMatchObject({ code: 0, stderr: expect.stringMatching(/^a\/inner.json:1:\d+: warning/) })
  expect(await output(staging, 'outer')).toBe('of the server')
})

test('the dry run says when a deploy would replace an edited draft', async () => {
  const production = await installation()
  await production.deploy(saying('inner', 'deployed'))
  const skein = connectedProject(asFiles(saying('inner', 'of the folder'))).on(production)
  const change = async () => lines((await skein('deploy', '.', '--dry-run')).stdout)[1]
  expect(await change()).toBe('  agent inner: changed. Changes outputs')
  await production.ok('POST', '/agents:import', { agents: [saying('inner', 'edited')] })
  expect(await change()).toBe('  agent inner: changed. Changes outputs. Replaces an edited draft')
})

test('one faulty trigger refuses the whole deploy, at its line', async () => {
  const production = await installation()
  const { on } = connectedProject({
    'greeter.yaml': GREETER,
    'greeter.golden.cases.jsonl': `${JSON.stringify(caseOf('a'))}\n`,
    'greeter.nightly.trigger.yaml': NIGHTLY.replace('0 5', '0 25'),
  })
  const place = /greeter.nightly.trigger.yaml:2:1: error invalid-input: cron: /
  expect(await on(production)('deploy', '.', '--dry-run')).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(place),
  })
  expect(await on(production)('deploy', '.')).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(place),
  })
  expect(await production.ok('GET', '/agents')).toEqual({ agents: [] })
})

test("a folder's gate holds its own deploy, and the dry run says how to pass it", async () => {
  const production = await installation()
  const skein = connectedProject({
    'greeter.yaml': GREETER,
    'greeter.golden.cases.jsonl': `${JSON.stringify(caseOf('a'))}\n`,
    'greeter.gate.yaml': 'dataset: golden\nminPassRate: 1\n',
  }).on(production)
  expect(await skein('deploy', '.', '--dry-run')).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('Run "skein push" with these files, then "skein eval greeter golden"'),
  })
  expect((await skein('deploy', '.')).code).toBe(1)
  await skein('push', '.')
  await skein('eval', 'greeter', 'golden')
  expect((await skein('deploy', '.')).code).toBe(0)
  expect((await production.ok('GET', '/agents/greeter/gate')).gate).toMatchObject({ dataset: 'golden', minPassRate: 1 })
})

test("the dry run's commands pass a gate, with a changed sub-agent, a revision to compare with, and a pin", async () => {
  const production = await installation()
  await production.deploy(saying('inner', 'old'), calling('outer', 'inner'))
  const { on, write } = connectedProject({
    ...asFiles({ ...calling('outer', 'inner'), name: 'Outer' }, saying('inner', 'new')),
    'outer.golden.cases.jsonl': ['new', 'never']
      .map((text) => JSON.stringify({ input: {}, expected: { text } }))
      .join('\n'),
    'outer.gate.yaml': 'dataset: golden\nnoRegression: true\n',
  })
  const skein = on(production)
  const dryRun = async (path) => (await skein('deploy', path, '--dry-run')).stdout
  await skein('push', '.')
  for (const options of ['--drafts inner', '--revision 1']) {
    expect(await dryRun('.')).toContain(`"skein eval outer golden ${options}"`)
    await skein('eval', 'outer', 'golden', ...options.split(' '), '--min-pass-rate', '0')
  }
  expect((await skein('deploy', '.')).code).toBe(0)

  write('pins/pinner.json', JSON.stringify(calling('pinner', 'outer', { revision: 9 })))
  write('pins/outer.r9.pinned.json', JSON.stringify({ document: saying('outer', 'new') }))
  expect(await dryRun('pins')).toContain('Push that document as the draft of outer, then run "skein eval outer golden"')
  write('draft/outer.json', JSON.stringify(saying('outer', 'new')))
  await skein('push', 'draft')
  await skein('eval', 'outer', 'golden')
  expect(await dryRun('pins')).toContain('it would succeed')
})

test("a trigger's context stays on its server, and a deploy warns until the target has its own", async () => {
  const [staging, production] = await Promise.all([installation(), installation()])
  const steps = [{ name: 't', kind: 'http', url: 'http://127.0.0.1:9/<<context.tenant>>' }]
  await staging.deploy({ format: 1, slug: 'tenant', steps })
  const schedule = { kind: 'schedule', cron: '0 5 * * *' }
  await staging.ok('PUT', '/agents/tenant/triggers/nightly', { ...schedule, context: { tenant: 'only-on-staging' } })
  const { on, texts } = connectedProject()
  expect((await on(staging)('pull')).stderr).toContain('the trigger nightly of tenant: Its context stays here')
  expect(texts('agents')['tenant.nightly.trigger.yaml']).toBe('kind: schedule\ncron: 0 5 * * *\n')
  expect((await on(production)('deploy', 'agents')).stderr).toContain(
    'warning not-supplied: tenant reads the context tenant',
  )
  await production.ok('PUT', '/agents/tenant/triggers/nightly', { ...schedule, context: { tenant: 'own' } })
  expect((await on(production)('deploy', 'agents')).stderr).toBe('Deployed already, and unchanged: tenant\n')
})

test("an API's description grows with each agent that is pulled, and types their actions", async () => {
  const staging = await installation()
  const result = { type: 'object', properties: { total: { type: 'integer' } } }
  const get = (operationId) => ({
    get: {
      operationId,
      responses: { 200: { description: 'It', content: { 'application/json': { schema: result } } } },
    },
  })
  const document = {
    openapi: '3.1.0',
    info: { title: 'Shop', version: '1' },
    paths: { '/b': get('b'), '/a': get('a') },
  }
  const headers = { authorization: 'Bearer typed-in-on-staging' }
  await staging.ok('PUT', '/connections/my:shop', { kind: 'openapi', document, baseUrl: 'http://127.0.0.1:9', headers })
  const using = (operation) => ({
    format: 1,
    slug: `uses-${operation}`,
    steps: [{ name: 'get', kind: 'action', connection: 'my:shop', operation }],
    outputs: { total: '<<step.get.body.total>>' },
  })
  await staging.deploy(using('a'), using('b'))
  const { on, texts, skein, write } = connectedProject()
  await on(staging)('pull', 'uses-b')
  expect(await on(staging)('pull', 'uses-a')).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('Its settings stay here'),
  })
  const described = texts('agents')['my%3Ashop.connection.yaml']
  expect(described.match(/(?<=- name: )\w+/g)).toEqual(['a', 'b'])
  expect(described).not.toMatch(/typed-in|127\.0/)
  for (const agents of [['uses-b'], []])
    expect(await on(staging)('pull', ...agents)).toMatchObject({ code: 0, stdout: '' })

  expect(await skein('check', 'agents')).toMatchObject({ code: 0, stdout: '' })
  write('agents/uses-a.yaml', texts('agents')['uses-a.yaml'].replace('body.total', 'body.totl'))
  expect((await skein('check', 'agents')).stdout).toMatch(
    /^agents\/uses-a.yaml:9:12: error unknown-field: .*Did you mean total/,
  )
})

test("the studio's export is deployed with its triggers", async () => {
  const [staging, production] = await Promise.all([installation(), installation()])
  await staging.deploy(saying('hooked', 'hi'))
  await staging.ok('PUT', '/agents/hooked/triggers/in', { kind: 'webhook', signature: 'none' })
  const { on } = connectedProject({ 'export.json': JSON.stringify(await staging.ok('GET', '/agents/hooked/export')) })
  const { stdout } = await on(production)('deploy', 'export.json')
  const [{ path }] = (await production.ok('GET', '/agents/hooked/triggers')).triggers
  expect(lines(stdout).at(-1)).toBe(`address of hooked/in: ${production.origin()}${path}`)
})

/** A server as the last release answers: it has neither route, and an import takes only agents and pins. */
async function asEarlierRelease(skein) {
  const front = await serve(async ({ path, body }, response) => {
    if (/^\/v1\/default\/(export|agents:dry-run)/.test(path))
      return sendJson(response, 404, { detail: 'There is no such route' })
    const unknown = ['triggers', 'datasets', 'gates', 'connections'].filter((key) => body?.[key])
    const problems = unknown.map((field) => ({
      field,
      message: 'Unknown key',
      code: 'invalid-input',
      severity: 'error',
    }))
    if (problems.length > 0) return sendJson(response, 422, { detail: 'Unknown key', problems })
    const request = {
      method: body ? 'POST' : 'GET',
      body: body ? JSON.stringify(body) : undefined,
      headers: { 'x-api-key': ADMIN_KEY },
    }
    const answer = await fetch(skein.origin() + path, request)
    sendJson(response, answer.status, await answer.json())
  })
  onTestFinished(front.close)
  return { origin: () => front.url }
}

test('a server of the last release leaves nothing behind in silence', async () => {
  const behind = await installation()
  await behind.deploy(saying('inner', 'pinned'))
  await behind.deploy(calling('outer', 'inner', { revision: 1 }))
  await behind.ok('PUT', '/agents/outer/triggers/nightly', { kind: 'schedule', cron: '0 5 * * *' })
  const { on, write } = connectedProject()
  const skein = on(await asEarlierRelease(behind))
  expect(await skein('pull', 'outer')).toEqual({
    code: 0,
    stdout: 'agents/outer.yaml\nagents/inner.r1.pinned.yaml\n',
    stderr: expect.stringMatching(/^skein: warning: the trigger nightly of outer: The server is of an earlier release/),
  })
  write('agents/outer.nightly.trigger.yaml', 'kind: schedule\ncron: 0 6 * * *\n')
  expect(await skein('deploy', 'agents')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(
      'cannot take\n  the trigger nightly of outer, in agents/outer.nightly.trigger.yaml',
    ),
  })
  expect(await skein('deploy', 'agents', '--dry-run')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('has no dry run'),
  })
  expect(await skein('deploy', 'agents', '--agents-only')).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^outer r1\n/),
  })
})

test('an option whose value is missing does not swallow the next, which would turn a dry run into a deploy', async () => {
  const production = await installation()
  const skein = connectedProject(asFiles(saying('one', 'new'))).on(production)
  expect(await skein('deploy', 'one.json', '--note', '--dry-run')).toMatchObject({
    code: 1,
    stderr: 'skein: --note needs a value, and is followed by the option --dry-run\n',
  })
  expect((await production.ok('GET', '/agents')).agents).toEqual([])
})
