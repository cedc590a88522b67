import { afterAll, describe, expect, test } from 'vitest'
import { sendJson, serve } from '../../../packages/connectors/test/support/scripted-model.ts'
import { createKey } from '../src/access/keys/service.ts'
import { allows, PERMISSIONS, ROLES } from '../src/access/rights/permissions.ts'
import { answerTo, CALLS } from './access/calls.ts'
import { LOWEST_ROLE, REFUSED } from './access/rules.ts'
import { browser, startSkein } from './support/index.ts'

const skein = await startSkein()
const outside = await serve((_request, response) => sendJson(response, 200, {}))
afterAll(() => Promise.all([skein.stop(), outside.close()]))

// The first organization has one of everything, and all that it wrote holds this word.
const PRIVATE = 'confidential'
const name = 'main'
const inputs = { text: { type: 'string', default: PRIVATE } }
const steps = [{ name: 'ask', kind: 'approval', message: '<<input.text>>' }]
await skein.deploy({ format: 1, slug: 'desk', description: PRIVATE, inputs, steps }, { format: 1, slug: 'kiosk' })
const run = await skein.ok('POST', '/agents/desk:execute', { sessionId: name })
const form = new FormData()
form.set('file', new File([PRIVATE], 'notes.txt'))
await skein.ok('PUT', `/secrets/${name}`, { value: PRIVATE })
await skein.ok('PUT', `/variables/${name}`, { value: PRIVATE })
await skein.ok('PUT', `/models/${name}`, { provider: 'simulated', model: PRIVATE })
await skein.ok('PUT', `/knowledge/${name}`, {})
await skein.ok('PUT', `/mcp-servers/${name}`, { url: `${outside.url}/${PRIVATE}` })
const operation = { operationId: name, summary: PRIVATE, responses: {} }
const description = { openapi: '3.1.0', info: { title: PRIVATE, version: '1' }, paths: { '/': { get: operation } } }
await skein.ok('PUT', '/connections/shop', { kind: 'openapi', document: description, baseUrl: outside.url })
await skein.ok('PUT', `/agents/desk/datasets/${name}`, { cases: [{ input: { text: PRIVATE }, expected: {} }] })
const evaluation = await skein.ok('POST', `/agents/desk/datasets/${name}:evaluate`, {})
const editor = skein.member('editor')
await editor.trpc.agents.create.mutate({ slug: 'booth', description: PRIVATE })
const IDS = [
  (await editor.trpc.deployRequests.ask.mutate({ slug: 'booth', note: PRIVATE })).id,
  run.id,
  run.waitingOn[0].id,
  (await (await skein.raw('POST', '/files', form)).json()).id,
  evaluation.id,
  (await skein.trpc.keys.create.mutate({ name: PRIVATE })).id,
  (await skein.trpc.team.invite.mutate({ role: 'admin', email: `${PRIVATE}@example.com` })).id,
  (await skein.trpc.team.members.query())[0].id,
]

const draft = { format: 1, slug: 'desk' }
const model = { provider: 'simulated', model: 'simulated' }
const schedule = { kind: 'schedule', cron: '0 0 1 1 *' }
const place = { runId: run.id, span: 0 }
const SAMPLES = {
  ...{
    id: run.id,
    run: run.id,
    runId: run.id,
    runIds: [run.id],
    baseline: evaluation.id,
    a: place,
    b: place,
    span: 0,
    spans: [0],
  },
  index: 0,
  position: 0,
  ...{ agent: 'desk', slug: 'desk', slugs: ['desk'], from: 'desk', revision: 1, version: 1, draft, agents: [draft] },
  ...{ name, dataset: name, sessionId: name, document: name, token: name, scope: name, text: name, query: name },
  ...{ drafts: [{ slug: 'desk', draft, version: 1 }], part: 'input', percent: 10, approved: true, test: false },
  ...{
    case: { input: {}, expected: {} },
    at: { position: 1, hash: 'abcd' },
    to: null,
    gate: null,
    minPassRate: 1,
  },
  ...{ ...model, ...schedule, trigger: schedule, config: { oneOf: [model, { url: outside.url }] }, url: outside.url },
  kind: { oneOf: [schedule.kind, 'agent', 'openapi'] },
  ...{ settings: { kind: 'openapi' }, wanted: [{ name: 'shop', operation: name }] },
  ...{ key: name, value: 'v', role: 'viewer', days: 30, enabled: false, bucketMs: Date.now(), buckets: 1 },
  ...{ by: 'step', starts: [0] },
  candidates: [name],
  ...{ limitUsd: 100, budget: null },
  server: name,
  connection: name,
  ...{ issuer: outside.url, clientId: name },
  ...{ comment: name, releases: {} },
  messages: [{ role: 'user', content: name }],
  ...{ current: 'not the password', next: 'not the password' },
}

/** Where a call takes an id, it is made with each real one. */
function requestsOf(call, org) {
  const first = call.request(org, SAMPLES)
  return 'id' in first.input ? IDS.map((id) => call.request(org, { ...SAMPLES, id })) : [first]
}

const withKey = (key) => browser(skein.origin, { 'x-api-key': key }).fetch
const keyWith = async (options) => withKey((await createKey(await skein.scope(), { name: 'k', ...options })).key)
const statusOf = async (send, call, org = 'default') => (await answerTo(send, call.request(org, SAMPLES))).status

const other = await skein.otherOrg()
const outsider = skein.member('admin', () => skein.scope(other.key)).fetch
const members = Object.fromEntries(ROLES.map((role) => [role, (role === 'editor' ? editor : skein.member(role)).fetch]))
await Promise.all([outsider, ...Object.values(members)].map((send) => send('/healthz')))
const guarded = CALLS.filter((call) => LOWEST_ROLE.get(call.name) !== 'anyone')
const inOrg = guarded.filter((call) => LOWEST_ROLE.get(call.name) !== 'account')

async function rowsOfFirstOrg(except?) {
  const { db } = await skein.scope()
  const tables = Object.keys(db).filter((key) => db[key].findMany && key !== except)
  const rows = await Promise.all(tables.map((table) => db[table].findMany()))
  return rows
    .flat()
    .map((row) => JSON.stringify({ ...row, lastUsedAt: undefined }))
    .sort()
}

test('every procedure and route has a rule in access/rules.ts, and samples here that it accepts', () => {
  expect(CALLS.map((call) => call.name).sort()).toEqual([...LOWEST_ROLE.keys()].sort())
  expect(guarded.filter((call) => !call.request('default', SAMPLES).valid).map((call) => call.name)).toEqual([])
})

describe('every procedure and route', { timeout: 180_000 }, () => {
  test('refuses a stranger', async () => {
    for (const call of guarded) {
      for (const send of [browser(skein.origin).fetch, withKey('wrong')]) {
        expect.soft(await statusOf(send, call), call.name).toBe(401)
      }
    }
  })

  test('refuses too low a role, and a key without its right', async () => {
    const lacking = {}
    for (const right of PERMISSIONS)
      lacking[right] = await keyWith({ rights: PERMISSIONS.filter((one) => !allows([one], right)) })
    for (const call of inOrg) {
      for (const role of REFUSED[LOWEST_ROLE.get(call.name)]) {
        expect.soft(await statusOf(members[role], call), `${role}: ${call.name}`).toBe(403)
      }
      if (call.isRest) expect.soft(await statusOf(lacking[call.permission], call), call.name).toBe(403)
    }
  })

  test('lets an editor read all that a viewer may', async () => {
    for (const call of inOrg.filter(({ name }) => LOWEST_ROLE.get(name) === 'viewer')) {
      expect.soft([401, 403, 500], call.name).not.toContain(await statusOf(members.editor, call))
    }
  })

  test('gives another organization nothing, even for real ids, and lets it change nothing', async () => {
    const before = await rowsOfFirstOrg()
    for (const call of inOrg) {
      const send = call.isRest ? withKey(other.key) : outsider
      for (const one of [outsider, send]) expect.soft(await statusOf(one, call), call.name).toBe(404)
      for (const request of requestsOf(call, other.slug)) {
        const { status, text } = await answerTo(send, request)
        expect.soft(text, call.name).not.toContain(PRIVATE)
        const namesAnId = /"(id|run|runId)":/.test(JSON.stringify(request.input))
        // The first only filters a list, which then is empty. To the others, an unknown consent is one that has expired.
        const takesAnyId = ['approvals.list', 'oauth.status', 'oauth.cancel'].includes(call.name)
        if (namesAnId && !takesAnyId) expect.soft(status, call.name).toBe(404)
      }
    }
    expect(await rowsOfFirstOrg()).toEqual(before)
  })

  test('keeps a key for one agent away from the others', async () => {
    const send = await keyWith({ agents: ['kiosk'] })
    // It may send events, which reach only its own agent's runs.
    const before = await rowsOfFirstOrg('event')
    const answered = new Set()
    for (const call of inOrg.filter(({ isRest }) => isRest)) {
      for (const request of requestsOf(call, 'default')) {
        const { status, text } = await answerTo(send, request)
        if (status !== 403 && status !== 404) answered.add(call.name)
        if (call.name !== 'GET /files/{id}') expect.soft(text, call.name).not.toContain(PRIVATE)
      }
    }
    expect([...answered].sort()).toEqual(
      ['GET /agents', 'GET /signatures', 'GET /openapi.json', 'GET /agent.schema.json', 'GET /openai/models']
        .concat(['POST /mcp/builder', 'GET /mcp/builder', 'DELETE /mcp/builder'])
        .concat(['POST /mcp', 'GET /mcp', 'DELETE /mcp', 'POST /files', 'GET /files/{id}', 'POST /events'])
        .concat(['GET /export', 'POST /agents:dry-run'])
        .sort(),
    )
    expect(await rowsOfFirstOrg('event')).toEqual(before)
  })

  // Last, since it changes and deletes things. It shows that the refusals above were not for a wrong sample.
  test('lets its lowest role through, and the same reads do show what is private', async () => {
    const shown = new Set()
    const own = (await skein.trpc.team.members.query())[0].id
    for (const call of inOrg.toSorted((a, b) => b.reads - a.reads)) {
      for (const request of requestsOf(call, 'default').filter(({ input }) => input.id !== own)) {
        const { status, text } = await answerTo(members[LOWEST_ROLE.get(call.name)], request)
        expect.soft([401, 403, 500], call.name).not.toContain(status)
        if (text.includes(PRIVATE)) shown.add(call.name)
      }
    }
    const streamsAndFiles = ['trace.watch', 'GET /runs/{id}/events', 'GET /files/{id}']
    expect([...shown]).toEqual(
      expect.arrayContaining([...streamsAndFiles, 'approvals.list', 'GET /agents', 'keys.list']),
    )
  })
})
