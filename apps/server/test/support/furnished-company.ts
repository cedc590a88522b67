import assert from 'node:assert/strict'
import { readProvider } from '../../src/access/sso/settings.ts'
import { settled } from './settled.ts'

const COMMENT = '# Grüße 😀'
const PRICE = { inputPerMTok: 1000, outputPerMTok: 1000 }

const priced = (prompt) => ({
  format: 1,
  slug: 'priced',
  steps: [{ name: 'ask', kind: 'llm', model: 'priced', prompt }],
})

/** A sign-on provider, money spent under a budget, and an open request to deploy a draft with a comment. */
export async function furnishCompany(skein) {
  const rules = [{ by: 'group', value: 'Grüße', role: 'editor' }]
  await skein.trpc.sso.save.mutate({
    issuer: 'http://127.0.0.1:1',
    clientId: 'skein',
    clientSecret: 'a client secret',
    rules,
  })

  await skein.ok('PUT', '/models/priced', { provider: 'simulated', model: 'simulated', price: PRICE })
  await skein.ok('PUT', '/budget', { limitUsd: 500, timeZone: 'Europe/Berlin' })
  await skein.deploy(priced('First'))
  await skein.ok('POST', '/agents/priced:execute', {})

  const yaml = [{ agent: 'priced', text: `${COMMENT}\nformat: 1\nslug: priced\n` }]
  await skein.ok('POST', '/agents:import', { agents: [priced('Second')], yaml })
  await skein.member('editor').trpc.deployRequests.ask.mutate({ slug: 'priced', note: 'Better words' })
}

export async function checkCompany(skein) {
  const { app, db } = await skein.scope()
  const provider = await readProvider(db)
  assert.deepEqual(
    [app.cipher.decrypt(provider.sealedSecret), provider.settings.rules[0].value],
    ['a client secret', 'Grüße'],
  )
  assert.equal((await skein.ok('GET', '/budget')).budget.limitUsd, 500)

  const [run] = (await skein.ok('GET', '/runs?agent=priced&step=ask')).runs
  const spent = (await skein.ok('GET', '/usage?by=key')).rows.find(({ startedBy }) => startedBy?.type === 'key')
  assert.ok(run.usage.costUsd > 0)
  assert.deepEqual([spent.costUsd, spent.startedBy], [run.usage.costUsd, run.startedBy])

  const { deployRequests } = skein.member('builder').trpc
  const [{ id }] = await deployRequests.current.query()
  await deployRequests.approve.mutate({ id, releases: (await deployRequests.review.query({ id })).preview.releases })
  const { agents, yaml } = await skein.ok('GET', '/export?agents=priced&from=deployed')
  assert.deepEqual([agents, yaml[0].text.split('\n')[0]], [[priced('Second')], COMMENT])
}

/** Whichever release stored them, all runs that have ended are in the usage, once each. */
export async function checkRunsCounted(skein) {
  const { db } = await skein.scope()
  await settled(
    async () => ({
      usage: await skein.ok('GET', '/usage?by=key&runs=true'),
      ended: await db.run.count({ where: { nested: false, endedAt: { not: null } } }),
    }),
    ({ usage, ended }) => !usage.counting && usage.rows.reduce((sum, { runs }) => sum + runs, 0) === ended,
  )
}
