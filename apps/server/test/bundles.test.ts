import { afterAll, expect, test } from 'vitest'
import { effectsOf, importsInto } from './support/bundles.ts'
import { evalsOf, labelled, labeller } from './support/evals.ts'
import { agent, startSkein, unique } from './support/index.ts'

const skein = await startSkein()
afterAll(skein.stop)

const BUILDING = ['agents:read', 'agents:write', 'agents:deploy']
const NIGHTLY = { kind: 'schedule', cron: '0 3 1 1 *', timeZone: 'UTC', input: { text: 'a' } }
const exportOf = (org, ...documents) => org.ok('GET', `/export?agents=${documents.map(({ slug }) => slug)}`)
const triggersOf = async (org, { slug }) => (await org.ok('GET', `/agents/${slug}/triggers`)).triggers
const putTrigger = (org, { slug }, name, settings) => org.ok('PUT', `/agents/${slug}/triggers/${name}`, settings)
const gateOf = async (org, { slug }) => (await org.ok('GET', `/agents/${slug}/gate`)).gate

async function production() {
  const org = await skein.otherOrg()
  return { ...org, ...importsInto(skein, org), evals: evalsOf(org) }
}

/** On staging: a deployed agent with a schedule, a webhook, a page and a dataset. */
async function staged({ gated = false } = {}) {
  const target = labeller('text')
  await skein.deploy(target)
  await putTrigger(skein, target, 'nightly', NIGHTLY)
  const hook = await putTrigger(skein, target, 'hook', { kind: 'webhook', mapping: { text: 'body.note' } })
  await putTrigger(skein, target, 'form', { kind: 'page', title: 'Ask' })
  await evalsOf(skein).put(target, labelled({ a: 'a', b: 'b' }), { scorers: [{ type: 'equal', field: 'label' }] })
  if (gated) await skein.ok('PUT', `/agents/${target.slug}/gate`, { dataset: 'golden', minPassRate: 1 })
  return { target, hook, bundle: await exportOf(skein, target) }
}

test('a deploy brings triggers and datasets, with addresses and secrets of its own', async () => {
  const [{ target, hook, bundle }, there] = [await staged(), await production()]
  expect(JSON.stringify(bundle)).not.toContain(hook.secret)
  expect(JSON.stringify(bundle)).not.toContain(hook.path.split('/').at(-1))

  const first = await there.deploy(bundle)
  expect(effectsOf(first)).toEqual({
    'trigger form': 'new',
    'trigger hook': 'new',
    'trigger nightly': 'new',
    'dataset golden': 'new',
  })
  expect(await exportOf(there, target)).toEqual(bundle)
  const { path, secret } = first.addresses.find(({ name }) => name === 'hook')
  expect(secret).not.toBe(hook.secret)
  expect(first.addresses.map(({ name }) => name)).toEqual(['form', 'hook'])
  expect((await triggersOf(there, target)).find(({ name }) => name === 'hook').path).toBe(path)

  const { entries } = await there.trpc.team.audit.query({ area: 'agent' })
  const of = (what) => `${what} of ${target.slug}`
  expect(entries.find(({ action }) => action === 'agent.imported')).toMatchObject({
    subject: target.slug,
    details: {
      deployed: true,
      added: [`agent ${target.slug}`, ...['trigger form', 'trigger hook', 'trigger nightly', 'dataset golden'].map(of)],
    },
  })
})

test('a repeated deploy changes nothing, and a changed trigger keeps its address, secret, context and pause', async () => {
  const [{ target, bundle }, there] = [await staged(), await production()]
  await there.deploy(bundle)
  await there.ok('POST', `/agents/${target.slug}/triggers/hook:pause`)
  await putTrigger(there, target, 'nightly', { ...NIGHTLY, context: { tenant: 'live' } })
  await putTrigger(there, target, 'local', NIGHTLY)
  const { db } = await skein.scope(there.key)
  const rows = () => db.trigger.findMany({ orderBy: { name: 'asc' } })
  const before = await rows()

  const again = await there.deploy(bundle)
  expect(again.dry.changes.filter(({ effect }) => effect !== 'same')).toMatchObject([{ name: 'local', effect: 'kept' }])
  expect({ rows: await rows(), addresses: again.addresses, agents: again.agents }).toEqual({
    rows: before,
    agents: [{ slug: target.slug, revision: 1 }],
  })

  const edits = { hook: { reply: true, enabled: true }, nightly: { input: { text: 'b' } } }
  const changed = await there.deploy({
    ...bundle,
    triggers: bundle.triggers.map((one) => ({ ...one, ...edits[one.name] })),
  })
  expect(changed.changes.filter(({ effect }) => effect === 'changed').map(({ summary }) => summary)).toEqual([
    'Changes reply. It stays paused',
    'Changes input',
  ])
  const { cipher } = skein.app()
  const lasting = (all) =>
    all.map(({ token, enabled, nextAt, sealedContext, sealedSecret }) => ({
      ...{ token, enabled, nextAt, sealedContext },
      secret: sealedSecret && cipher.decrypt(sealedSecret),
    }))
  expect(lasting(await rows())).toEqual(lasting(before))
})

test('a trigger is checked against the revision that comes with it, and one that does not fit stops everything', async () => {
  const [{ target, bundle }, there] = [await staged(), await production()]
  await there.deploy(bundle)
  const next = { ...target, inputs: { ...target.inputs, day: { type: 'string' } } }
  const [golden] = bundle.datasets
  const datasets = [{ ...golden, cases: labelled({ c: 'c' }) }]
  const refused = await there.deploy({ ...bundle, agents: [next], datasets })
  expect(refused).toMatchObject({
    status: 422,
    detail: expect.stringContaining(`The trigger nightly of ${target.slug}: day`),
  })

  const triggers = bundle.triggers.map((one) =>
    one.name === 'nightly' ? { ...one, input: { text: 'a', day: 'Monday' } } : one,
  )
  const done = await there.deploy({ ...bundle, agents: [next], datasets, triggers })
  expect(done.warnings.filter(({ message }) => message.includes('nightly'))).toEqual([])
  expect(done.dry.changes).toContainEqual({
    kind: 'agent',
    name: target.slug,
    effect: 'changed',
    summary: 'Changes inputs',
  })
  expect(done.changes.at(-1).summary).toBe('Adds 1 case; removes 2 cases')
})

test('a failure in the transaction leaves nothing behind, not even unlisted cases', async () => {
  const [{ bundle }, there] = [await staged(), await production()]
  const { bundleParts } = skein.app()
  const failing = { plan: async () => ({ write: () => Promise.reject(new Error('The disk is full')) }) }
  bundleParts.push(failing)
  const { status } = await there
    .api('POST', '/agents:import', { ...bundle, deploy: true })
    .finally(() => bundleParts.pop())
  const { db } = await skein.scope(there.key)
  const counts = await Promise.all([db.agent, db.trigger, db.dataset, db.datasetCase].map((table) => table.count()))
  expect({ status, counts }).toEqual({ status: 500, counts: [0, 0, 0, 0] })
})

test('a push writes drafts and datasets, and leaves what is live as it is', async () => {
  const [{ target, bundle }, there] = [await staged({ gated: true }), await production()]
  await there.deploy({ agents: [target] })
  const pushed = await there.push(bundle)
  expect(effectsOf(pushed)).toMatchObject({ 'trigger nightly': 'skipped', 'dataset golden': 'new', gate: 'skipped' })
  expect(pushed.changes[0].summary).toBe('Only a deploy of the bundle adds it')
  expect({ triggers: await triggersOf(there, target), gate: await gateOf(there, target) }).toEqual({
    triggers: [],
    gate: null,
  })
})

test('a gate holds the first deploy that it comes with, until the draft is pushed and evaluated there', async () => {
  const [{ target, bundle }, there] = [await staged({ gated: true }), await production()]
  const refused = await there.deploy(bundle)
  expect(refused).toMatchObject({ code: 'gate-failed', detail: expect.stringContaining('as skein push does') })
  expect(refused.dry.gates).toMatchObject([{ gate: target.slug, dataset: 'golden', status: 'missing' }])

  expect(effectsOf(await there.push(bundle))).toMatchObject({ gate: 'new' })
  expect((await there.api('POST', `/agents/${target.slug}:deploy`)).body.code).toBe('gate-failed')
  await there.evals.evaluate(target, { revision: 'draft' })
  const done = await there.deploy(bundle)
  expect(done).toMatchObject({ status: 200, dry: { gates: [{ status: 'passed' }] } })

  // The new cases judge the deploy that brings them, although the old ones pass.
  const next = { ...bundle, agents: [{ ...target, name: 'Renamed' }] }
  await there.push(next)
  await there.evals.evaluate(target, { revision: 'draft' })
  const harder = [{ ...bundle.datasets[0], cases: labelled({ a: 'wrong' }) }]
  expect((await there.deploy({ ...next, datasets: harder })).code).toBe('gate-failed')
})

test('an admin can override the gate of a first deploy, which is recorded', async () => {
  const [{ target, bundle }, there] = [await staged({ gated: true }), await production()]
  const overriding = { ...bundle, override: 'It passed on staging' }
  const refused = await there.deploy(overriding, await there.keyWith(BUILDING))
  expect(refused).toMatchObject({ status: 403, dry: { missingRights: ['gates:override'] } })
  await there.deploy(overriding)
  expect(await there.ok('GET', `/agents/${target.slug}/gate`)).toMatchObject({
    gate: { minPassRate: 1 },
    overrides: [{ reason: 'It passed on staging' }],
  })
})

test('each part takes the right that it takes elsewhere, and a dry run names them all', async () => {
  const [{ target, bundle }, there] = [await staged({ gated: true }), await production()]
  await there.deploy({ ...bundle, override: 'First' })
  const builder = await there.keyWith(BUILDING)
  expect((await there.deploy(bundle, builder)).status).toBe(200)

  const looser = { ...bundle, gates: [{ ...bundle.gates[0], minPassRate: 0.5 }] }
  const event = { agent: target.slug, name: 'paid', kind: 'webhook', event: 'body.id' }
  const refused = await there.deploy(
    { ...looser, triggers: [event] },
    await there.keyWith(['agents:read', 'agents:write']),
  )
  expect(refused.dry.missingRights).toEqual(['agents:deploy', 'runs:execute', 'gates:override'])
  expect((await there.deploy(looser, builder)).status).toBe(403)
  expect((await there.deploy(looser)).changes.at(-1).summary).toBe('Loosens it by minPassRate')

  const editor = await there.keyWith(['agents:read', 'drafts:write'])
  const easier = { ...bundle, datasets: [{ ...bundle.datasets[0], cases: labelled({ a: 'a' }) }] }
  expect(await there.push(easier, editor)).toMatchObject({ status: 403, dry: { missingRights: ['agents:write'] } })
  expect((await there.push(bundle, editor)).status).toBe(200)
})

test('a key that is limited to some agents reaches no other through a bundle', async () => {
  const there = await production()
  const [own, other] = [labeller('text'), labeller('text')]
  await there.deploy({ agents: [own, other] })
  const limited = await there.keyWith([...BUILDING, 'runs:read'], [own.slug])
  const on = (target, trigger) => ({ agents: [own], triggers: [{ agent: target.slug, name: 'one', ...trigger }] })
  expect((await there.deploy(on(other, NIGHTLY), limited)).detail).toContain(
    'is not among the agents that are imported',
  )
  const watching = { kind: 'failure', agents: [other.slug], mapping: { text: 'body.agent' } }
  expect((await there.deploy(on(own, watching), limited)).status).toBe(403)
  expect((await there.deploy({ agents: [other] }, limited)).dry.changes).toEqual([])
  expect((await limited.ok('GET', '/export')).agents).toEqual([own])
  expect((await limited.api('GET', `/export?agents=${other.slug}`)).status).toBe(403)
})

test('a dry run names everything that is missing at once, and what needs it', async () => {
  const there = await production()
  const target = agent({
    inputs: { text: { type: 'string' } },
    steps: [
      { name: 'ask', kind: 'llm', model: 'big', prompt: '<<var.TONE>>', tools: [{ kind: 'mcp', server: 'tracker' }] },
      { name: 'find', kind: 'search', knowledge: 'handbook', query: 'a' },
      { name: 'call', kind: 'http', url: 'http://127.0.0.1/', headers: { authorization: '<<secret.TOKEN>>' } },
      { name: 'sub', kind: 'subagent', agent: 'helper' },
    ],
    outputs: { text: '<<step.ask.text>>' },
  })
  const of = { agent: target.slug }
  const { dry } = await there.deploy({
    agents: [target],
    triggers: [
      { ...of, name: 'bot', kind: 'slack', connection: 'team' },
      { ...of, name: 'alert', kind: 'failure', agents: ['billing', target.slug], mapping: { text: 'body.agent' } },
    ],
    datasets: [
      { ...of, name: 'tone', cases: [], scorers: [{ type: 'judge', field: 'text', model: 'strict', rubric: 'Kind' }] },
    ],
    gates: [{ ...of, dataset: 'golden', minPassRate: 1 }],
    connections: [{ name: 'orders', kind: 'postgres', url: 'postgres://app:<<secret.DB>>@<<var.DB_HOST>>/orders' }],
  })
  expect(
    Object.fromEntries(dry.missing.map(({ kind, name, neededBy }) => [`${kind} ${name}`, neededBy[0].kind])),
  ).toEqual({
    'model big': 'agent',
    'variable TONE': 'agent',
    'mcpServer tracker': 'agent',
    'knowledge handbook': 'agent',
    'secret TOKEN': 'agent',
    'agent helper': 'agent',
    'connection team': 'trigger',
    'agent billing': 'trigger',
    'model strict': 'dataset',
    'dataset golden': 'gate',
    'secret DB': 'connection',
    'variable DB_HOST': 'connection',
  })
})

test('an alert may watch an agent that arrives with it', async () => {
  const there = await production()
  const [alert, watched] = [labeller('text'), agent()]
  const trigger = {
    agent: alert.slug,
    name: 'on-failure',
    kind: 'failure',
    agents: [watched.slug],
    mapping: { text: 'body.agent' },
  }
  expect((await there.deploy({ agents: [alert, watched], triggers: [trigger] })).status).toBe(200)
})

test('names travel as the bundled document has them, so a rename changes no trigger and no case', async () => {
  const [{ target, bundle }, there] = [await staged(), await production()]
  await there.deploy(bundle)
  const renamed = {
    ...JSON.parse(JSON.stringify(target).replace('input.text', 'input.note')),
    inputs: { note: { type: 'string' } },
    originalNames: { inputs: { note: 'text' } },
  }
  await evalsOf(skein).draft(renamed)
  expect(await skein.ok('GET', `/export?agents=${target.slug}&from=deployed`)).toEqual(bundle)
  const next = await exportOf(skein, target)
  expect([next.triggers.at(-1).input, next.datasets[0].cases[0].input]).toEqual([{ note: 'a' }, { note: 'a' }])
  expect(new Set(Object.values(effectsOf(await there.deploy(next))))).toEqual(new Set(['same']))
})

test('contexts and files are said to stay, and a case keeps the context that it has', async () => {
  const target = agent({ inputs: { scan: { type: 'file', required: false } }, outputs: { done: true } })
  await skein.deploy(target)
  await putTrigger(skein, target, 'form', { kind: 'page', context: { token: 'of-the-page' } })
  const cases = [
    { input: {}, expected: { done: true }, context: { token: 'of-the-case' } },
    { input: { scan: 'file_1' }, expected: {} },
  ]
  await evalsOf(skein).put(target, cases)
  const bundle = await exportOf(skein, target)
  expect(JSON.stringify(bundle)).not.toContain('of-the-')
  expect(bundle.leftOut.map(({ kind, message }) => `${kind}: ${message.split(' stay')[0]}`)).toEqual([
    'trigger: Its context',
    'dataset: The context of 1 case',
    'dataset: The files of 1 case',
  ])
  const added = { input: {}, expected: {} }
  bundle.datasets[0].cases.push(added)
  await skein.ok('POST', '/agents:import', bundle)
  expect(await evalsOf(skein).cases(target)).toEqual([...cases, added])
})

test('bad parts are refused by name, and nothing is imported', async () => {
  const [there, target] = [await production(), labeller('text')]
  const of = { agent: target.slug, name: 'one' }
  const bad = [
    [{ triggers: [{ ...of, ...NIGHTLY, cron: 'often' }] }, `The trigger one of ${target.slug}: cron`],
    [{ triggers: [{ ...of, kind: 'pigeon' }] }, 'kind: Expected the kind'],
    [{ triggers: [{ ...of, kind: 'page', secret: 'short' }] }, 'secret: Expected at least'],
    [{ triggers: [{ ...of, name: 'a b', kind: 'page' }] }, 'name: '],
    [{ triggers: [0, 1].map(() => ({ ...of, ...NIGHTLY })) }, 'It is given twice'],
    [{ datasets: [{ ...of, cases: [{ input: {} }] }] }, 'cases[0].expected'],
    [{ datasets: [{ ...of, cases: [{ input: { text: 'a' }, expected: { lable: 'a' } }] }] }, 'Did you mean label'],
    [{ gates: [{ agent: target.slug, dataset: 'none' }] }, 'A gate needs'],
    [{ connections: [{ name: 'shop', kind: 'fax' }] }, 'The connection shop: kind'],
    [
      { connections: [{ name: 'shop', kind: 'openapi', description: { operations: [{}] } }] },
      'description.operations[0]',
    ],
  ]
  for (const [parts, cause] of bad) {
    expect(await there.deploy({ agents: [target], ...parts })).toMatchObject({
      status: 422,
      detail: expect.stringContaining(cause),
    })
  }
})

test('a program of an earlier release can still hand an export to an import', async () => {
  const [{ target }, there] = [await staged({ gated: true }), await production()]
  await skein.deploy(agent({ slug: 'only-on-staging' }))
  await putTrigger(skein, target, 'alert', {
    kind: 'failure',
    agents: ['only-on-staging'],
    mapping: { text: 'body.agent' },
  })
  const bundle = await skein.ok('GET', `/agents/${target.slug}/export`)
  const done = await there.deploy(bundle, await there.keyWith(BUILDING))
  expect(effectsOf(done)).toMatchObject({ 'trigger nightly': 'new', 'trigger alert': 'skipped', gate: 'new' })
  expect(done).toMatchObject({ agents: [{ revision: 1 }], warnings: [{ code: 'gate-not-checked' }] })

  const copy = await there.deploy({ ...bundle, agents: [{ ...target, slug: unique('copy') }] })
  expect(new Set(Object.values(effectsOf(copy)))).toEqual(new Set(['skipped']))
  expect(await skein.ok('GET', `/agents/${target.slug}/export?parts=`)).toEqual({ agents: [target] })
})

test("such a program replaces none of the target's triggers and datasets", async () => {
  const [{ target, bundle }, there] = [await staged(), await production()]
  await there.deploy(bundle)
  await putTrigger(there, target, 'nightly', { ...NIGHTLY, input: { text: 'of production' } })
  await there.evals.put(target, labelled({ c: 'c' }))
  const own = await exportOf(there, target)
  const done = await there.deploy(await skein.ok('GET', `/agents/${target.slug}/export`))
  expect(effectsOf(done)).toMatchObject({ 'trigger nightly': 'skipped', 'dataset golden': 'skipped' })
  expect(await exportOf(there, target)).toEqual(own)
})

test('one export holds several agents, and the parts of the sub-agents that they follow', async () => {
  const [followed, pinned] = [await staged(), await staged()]
  const call = (name, { target }, more = {}) => ({
    name,
    kind: 'subagent',
    agent: target.slug,
    input: { text: 'a' },
    ...more,
  })
  const [one, two] = [agent({ steps: [call('a', followed)] }), agent({ steps: [call('b', pinned, { revision: 1 })] })]
  await evalsOf(skein).draft(one, two)
  const bundle = await exportOf(skein, one, two)
  expect(bundle.agents).toEqual([one, two, followed.target, pinned.target])
  expect(bundle.triggers).toEqual(followed.bundle.triggers)
  expect(bundle.leftOut).toMatchObject([{ kind: 'agent', name: pinned.target.slug }])
  expect((await (await production()).deploy(bundle)).status).toBe(200)
  expect((await skein.api('GET', `/export?agents=${one.slug}&from=deployed`)).body.detail).toBe(
    `${one.slug} is not deployed`,
  )
})
