import { readFileSync } from 'node:fs'
import { Webhook } from 'standardwebhooks'
import { afterAll, expect, test } from 'vitest'
import { Prisma } from '../../../packages/store/generated/client.ts'
import { agent, startSkein, unique } from './support/index.ts'
import { runsOf } from './support/runs.ts'

const skein = await startSkein()
afterAll(skein.stop)
const { ended } = runsOf(skein)

async function deployed() {
  const inputs = { text: { type: 'string' } }
  const inner = agent({ inputs })
  const steps = [{ name: 'file', kind: 'subagent', agent: inner.slug, input: { text: '<<input.text>>' } }]
  const outer = agent({ inputs, steps, outputs: { reply: 'Ticket opened' } })
  await skein.deploy(inner, outer)
  const { slug } = outer
  const list = async (filter) => (await skein.trpc.runs.list.query({ agent: slug, ...filter })).items
  return {
    slug,
    inner: inner.slug,
    list,
    found: async (filter) => (await list(filter)).map(({ excerpt }) => excerpt).sort(),
    run: (text) => skein.ok('POST', `/agents/${slug}:execute`, { input: { text } }),
    /** Makes the webhook, and sends it one delivery. */
    async deliver(name, text) {
      const { path, secret } = await skein.ok('PUT', `/agents/${slug}/triggers/${name}`, { kind: 'webhook' })
      const [id, at, body] = [unique('msg'), new Date(), JSON.stringify({ text })]
      const headers = {
        'webhook-id': id,
        'webhook-timestamp': String(Math.floor(at.getTime() / 1000)),
        'webhook-signature': new Webhook(secret).sign(id, at, body),
      }
      const { runId } = await (await fetch(skein.origin() + path, { method: 'POST', body, headers })).json()
      await ended({ id: runId })
    },
  }
}

test('runs are found by the kind of start, and by one webhook or schedule', async () => {
  const { slug, inner, list, found, run, deliver } = await deployed()
  await run('called')
  await deliver('shop', 'ordered')
  await deliver('desk', 'asked')
  const schedule = { kind: 'schedule', cron: '0 9 1 1 *', timeZone: 'UTC', input: { text: 'due' } }
  await skein.ok('PUT', `/agents/${slug}/triggers/yearly`, schedule)
  await skein.app().unbound.trigger.updateMany({ where: { agent: slug, name: 'yearly' }, data: { nextAt: Date.now() } })
  await expect.poll(() => list({ trigger: 'yearly' }), { timeout: 20_000 }).toMatchObject([{ status: 'succeeded' }])

  expect(await found({ source: 'trigger' })).toEqual(['asked', 'due', 'ordered'])
  expect(await list({ trigger: 'shop' })).toMatchObject([{ excerpt: 'ordered', trigger: 'shop' }])
  expect((await list({ agent: inner, nested: true })).map(({ trigger }) => trigger)).toEqual([
    'yearly',
    'desk',
    'shop',
    null,
  ])
})

test('a new trigger does not get the runs of a deleted one that had its name', async () => {
  const { slug, found, deliver } = await deployed()
  await deliver('shop', 'old')
  await skein.raw('DELETE', `/agents/${slug}/triggers/shop`)
  await expect(found({ trigger: 'shop' })).rejects.toThrow(`${slug} has no trigger shop`)
  await deliver('shop', 'new')
  expect(await found({ trigger: 'shop' })).toEqual(['new'])
  expect(await found({ source: 'trigger' })).toEqual(['new', 'old'])
})

test('the migration gives runs of an earlier release their trigger', async () => {
  const { slug, inner, list, run, deliver } = await deployed()
  await deliver('shop', 'ordered')
  await run('called')
  const db = skein.app().unbound
  await db.run.updateMany({ where: { agent: { in: [slug, inner] } }, data: { triggerId: null, triggerName: null } })
  const file = new URL(`../../../prisma/migrations/${db.dialect}/0003_run_triggers.sql`, import.meta.url)
  await db.execute(Prisma.raw(readFileSync(file, 'utf8')))
  expect(await list({ trigger: 'shop' })).toMatchObject([{ excerpt: 'ordered', trigger: 'shop' }])
  expect((await list({ agent: inner, nested: true })).map(({ trigger }) => trigger)).toEqual([null, 'shop'])
})

test('a period is counted back from each request', async () => {
  const { found, run } = await deployed()
  const { id } = await run('early')
  await run('late')
  expect(await found({ lastMs: 3_600_000 })).toEqual(['early', 'late'])
  await skein.app().unbound.run.updateMany({ where: { id }, data: { startedAt: Date.now() - 3_600_001 } })
  expect(await found({ lastMs: 3_600_000 })).toEqual(['late'])
})

test('words match in any order across input and output, and quotes ask for a phrase', async () => {
  const { slug, found, run } = await deployed()
  const [twice, once] = ['Charged twice in March', 'Twice I asked, and was charged 100%']
  const { id } = await run(twice)
  await run(once)
  expect(await found({ text: 'twice charged' })).toEqual([twice, once])
  expect(await found({ text: '"charged twice"' })).toEqual([twice])
  expect(await found({ text: 'ticket march' })).toEqual([twice])
  expect(await found({ text: 'twice %' })).toEqual([once])
  expect(await found({ text: 'march asked' })).toEqual([])
  expect(await found({ text: ` ${id} ` })).toEqual([twice])

  const page = (cursor?) => skein.trpc.runs.list.query({ agent: slug, text: 'twice charged', limit: 1, cursor })
  expect((await page((await page()).nextCursor)).items).toMatchObject([{ id }])
})

test('a trace is searched the same way', async () => {
  const { id: runId } = await (await deployed()).run('Charged\ntwice in March')
  const count = async (text) => (await skein.trpc.trace.search.query({ runId, text })).matches.length
  const all = await count('march')
  expect(all).toBeGreaterThan(1)
  expect([await count('march charged'), await count('"charged twice"')]).toEqual([all, all])
  expect([await count('"march charged"'), await count('march april'), await count('""')]).toEqual([0, 0, 0])
  const { matches } = await skein.trpc.trace.search.query({ runId, text: 'file march' })
  expect(matches).toMatchObject([{ row: { name: 'file' }, excerpt: 'Charged\ntwice in March' }])
})
