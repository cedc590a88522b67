import { AgentRepository, RevisionRepository } from '@skein/store/agents'
import { afterAll, expect, test } from 'vitest'
import { agent, startSkein } from './support/index.ts'
import { addModel, assistant } from './support/models.ts'
import { call, runsOf, service } from './support/runs.ts'

const skein = await startSkein()
afterAll(skein.stop)
const { execute, ended } = runsOf(skein)

/** The task is the JSON of the tool's arguments. */
async function refunder(amount, right, more = {}) {
  const shop = await service()
  const model = await addModel(skein, ({ messages }) =>
    messages.length > 1 ? { text: 'done' } : { calls: [['refund', messages[0].content]] },
  )
  const approval = { if: { left: '<<arg.amount>>', op: 'gt', right }, ...more }
  const tools = [{ kind: 'http', name: 'refund', method: 'POST', url: shop.url, params: { amount }, approval }]
  const document = assistant(model, { tools })
  return { document, shop, refund: (args) => execute(document, { task: JSON.stringify(args) }) }
}

/** As a release that lacked the check stored it. */
async function deployUnchecked(document) {
  const [scope, { slug }] = [await skein.scope(), document]
  await skein.ok('POST', '/agents:import', { agents: [document] })
  const hash = await scope.app.documents.keep(scope, document)
  await skein.app().registries.change(scope, async () => {
    await new RevisionRepository(scope.db).create([{ slug, revision: 1, hash }], 'test', null)
    await new AgentRepository(scope.db).deploy([{ slug, revision: 1 }])
  })
}

test('an amount compared as text is refused at deploy', async () => {
  const { document } = await refunder({ type: 'string' }, '50')
  expect(await skein.api('POST', '/agents:import', { agents: [document], deploy: true })).toMatchObject({
    status: 422,
    body: { problems: [{ code: 'type-mismatch', field: 'tools[0].approval.if.right' }] },
  })
})

test('a revision that has such a comparison goes on running, and asks about the right calls', async () => {
  const { document, refund, shop } = await refunder({ type: 'string' }, '50')
  await deployUnchecked(document)
  const statuses = {}
  for (const amount of ['240', '9', '$240', '1,000']) statuses[amount] = (await refund({ amount })).status
  expect(statuses).toEqual({ 240: 'waiting', 9: 'succeeded', $240: 'waiting', '1,000': 'waiting' })
  expect(shop.requests).toHaveLength(1)

  const caller = agent({ steps: [call('c', document, { task: '{"amount":"9"}' })] })
  await skein.deploy(caller)
  expect((await ended(await skein.trpc.runs.test.mutate({ agent: caller.slug }))).status).toBe('succeeded')
  await skein.deploy({ ...document, steps: [{ ...document.steps[0], tools: [] }] })
  expect(await skein.ok('POST', `/agents/${document.slug}/1:deploy`)).toMatchObject({ revision: 1 })
})

test.each([
  ['was left out', { type: 'number', required: false }, {}, 'not null and 50'],
  ['came as text', { type: 'any' }, { amount: '240' }, 'not the text "240" and 50'],
])('a person is asked about an amount that %s, and told why', async (_, amount, args, reason) => {
  const { document, refund, shop } = await refunder(amount, 50, { message: 'Refund <<arg.amount>>?' })
  await skein.deploy(document)
  const { waitingOn } = await refund(args)
  expect({ waitingOn, sent: shop.requests }).toMatchObject({
    waitingOn: [{ message: expect.stringMatching(new RegExp(`^Refund.*could not be decided.*${reason}`, 's')) }],
    sent: [],
  })
})
