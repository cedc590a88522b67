import { createHmac } from 'node:crypto'
import { fileURLToPath } from 'node:url'
import { expect, onTestFinished, test } from 'vitest'
import { lacks, startPostgres } from '../../../packages/connectors/test/support/databases.ts'
import { pdfOf } from '../../../packages/connectors/test/support/documents.ts'
import { lacksMailpit, startMailpit } from '../../../packages/connectors/test/support/mailpit.ts'
import { scriptedModel, sendJson, serve } from '../../../packages/connectors/test/support/scripted-model.ts'
import { connectedExample } from '../../server/test/support/examples.ts'
import { ADMIN_KEY, agent, startSkein } from '../../server/test/support/index.ts'
import { runsOf, until } from '../../server/test/support/runs.ts'
import { startSlack } from '../../server/test/support/slack.ts'
import { project } from './support/command.ts'
import { connectedProject, lines } from './support/installation.ts'

const EXAMPLES = fileURLToPath(new URL('../../../examples/connected', import.meta.url))

/** One model for the three agents, which it tells apart by their instructions. */
function answer({ messages }) {
  const [system, last] = [messages[0].content, messages.at(-1)]
  if (system.startsWith('Summarize')) return { text: 'It is about tides.' }
  if (system.startsWith('Extract')) {
    const invoice = { number: 'a-1', email: 'a@example.com', lines: [{ text: 'Ink', amount: 5 }], total: 5 }
    return { text: JSON.stringify(invoice) }
  }
  return last.role === 'tool' ? { text: last.content } : { calls: [['find_order', { order: 7 }]] }
}

/** A shop and a feed for each installation, below its name. */
function serveSites(state) {
  return serve(({ path, headers }, response) => {
    const [, site, page] = path.split('/')
    if (page === 'customers') return sendJson(response, 200, { shop: site })
    const item = `<item><title>Tides</title><link>http://${headers.host}/${site}/tides</link></item>`
    response.writeHead(state.isDown ? 404 : 200, {
      'content-type': page === 'feed' ? 'application/rss+xml' : 'text/html',
    })
    response.end(
      page === 'feed'
        ? `<rss version="2.0"><channel><title>News</title>${item}</channel></rss>`
        : `<html><article><p>${'The tide comes and goes, '.repeat(40)}</p></article></html>`,
    )
  })
}

function signedAs(sub, secret) {
  const parts = [{ alg: 'HS256' }, { sub, exp: Math.floor(Date.now() / 1000) + 3600 }]
  const signed = parts.map((part) => Buffer.from(JSON.stringify(part)).toString('base64url')).join('.')
  return `${signed}.${createHmac('sha256', secret).update(signed).digest('base64url')}`
}

test('the three examples pass check', async () => {
  expect(await project().skein('check', EXAMPLES)).toEqual({
    code: 0,
    stdout: '',
    stderr: '4 agents, 5 triggers, 3 connections checked, 0 problems\n',
  })
})

test.skipIf(lacks('initdb') || lacksMailpit)(
  'the three examples move to a second installation, and run there with its own variables',
  { timeout: 180_000 },
  async () => {
    const feed = { isDown: false }
    const [staging, production, postgres, mailpit, slack, sites, model] = await Promise.all([
      startSkein(),
      startSkein(),
      startPostgres(),
      startMailpit(),
      startSlack(),
      serveSites(feed),
      scriptedModel(answer),
    ])
    onTestFinished(() =>
      Promise.all([
        ...[staging, production, mailpit].map((one) => one.stop()),
        ...[slack, sites, model].map((one) => one.close()),
        postgres.remove(),
      ]),
    )
    async function supply(skein, name, database) {
      const variables = {
        ...Object.fromEntries(
          ['ALERTS_TO', 'BOOKKEEPER', 'BRIEFING_TO', 'MAIL_FROM', 'REFUND_APPROVER'].map((key) => [
            key,
            `${key.toLowerCase()}@${name}.example.com`,
          ]),
        ),
        BRIEFING_CHANNEL: `#${name}`,
        FEED_URL: `${sites.url}/${name}/feed`,
        SHOP_URL: `${sites.url}/${name}`,
        SLACK_URL: slack.settings.baseUrl,
      }
      const secrets = {
        BOOKS_URL: database,
        SHOP_KEY: `a-key-of-the-shop-${name.length}`,
        SLACK_TOKEN: slack.settings.token,
        SMTP_URL: `smtp://127.0.0.1:${mailpit.port}`,
      }
      for (const [key, value] of Object.entries(variables)) await skein.ok('PUT', `/variables/${key}`, { value })
      for (const [key, value] of Object.entries(secrets)) await skein.ok('PUT', `/secrets/${key}`, { value })
      await skein.ok('PUT', '/models/fast', model.config)
      await skein.ok('PUT', '/knowledge/handbook', {})
    }
    const { on, texts } = connectedProject()

    await supply(staging, 'staging', new URL('/none', postgres.url).href)
    // The example's own settings would lead to the real Slack.
    const toStandIn = { kind: 'slack', token: '<<secret.SLACK_TOKEN>>', baseUrl: '<<var.SLACK_URL>>' }
    await staging.ok('PUT', '/connections/slack', toStandIn)
    expect(await on(staging)('deploy', EXAMPLES)).toMatchObject({ code: 0 })
    expect(await on(staging)('pull', '--deployed')).toMatchObject({ code: 0, stderr: '' })
    expect(texts('agents')['slack.connection.yaml']).toContain('baseUrl: <<var.SLACK_URL>>')
    expect(JSON.stringify(texts('agents'))).not.toMatch(/staging|127\.0\.0\.1/)

    const lacking = await on(production)('deploy', 'agents', '--dry-run')
    expect(lacking.code).toBe(1)
    expect(lacking.stdout.match(/(?<=^ {2})(variable|secret|model|knowledge) \w+/gm).sort()).toEqual([
      'knowledge handbook',
      'model fast',
      ...['BOOKS_URL', 'SHOP_KEY', 'SLACK_TOKEN', 'SMTP_URL'].map((name) => `secret ${name}`),
      ...'ALERTS_TO BOOKKEEPER BRIEFING_CHANNEL BRIEFING_TO FEED_URL MAIL_FROM REFUND_APPROVER SHOP_URL SLACK_URL'
        .split(' ')
        .map((name) => `variable ${name}`),
    ])
    expect((await on(production)('deploy', 'agents')).code).toBe(1)
    expect({ ...(await production.ok('GET', '/agents')), ...(await production.ok('GET', '/connections')) }).toEqual({
      agents: [],
      connections: [],
    })

    await supply(production, 'production', postgres.url)
    expect((await on(production)('deploy', 'agents', '--dry-run')).code).toBe(0)
    const { code, stdout, stderr } = await on(production)('deploy', 'agents')
    expect({ code, stderr: lines(stderr) }).toEqual({
      code: 0,
      stderr: [
        expect.stringContaining('The collection handbook has no documents on this server'),
        expect.stringMatching(/bubble.trigger.yaml:\d+:\d+: warning not-supplied: This address goes to every/),
      ],
    })
    expect(stdout).toMatch(/^trigger invoice-intake\/payments: new.*its sender's secret/m)
    const printed = (what, trigger) => stdout.match(new RegExp(`^${what} of ${trigger}.*: (\\S+)$`, 'm'))[1]

    const body = new FormData()
    body.set('file', new Blob([connectedExample('support').read('handbook.md')]), 'handbook.md')
    const upload = `${production.origin()}/v1/default/knowledge/handbook/documents`
    await fetch(upload, { method: 'POST', body, headers: { 'x-api-key': ADMIN_KEY } })
    const chat = await fetch(`${printed('address', 'shop-support/bubble')}/runs`, {
      method: 'POST',
      headers: {
        authorization: `Bearer ${signedAs('c-42', printed('secret', 'shop-support/bubble'))}`,
        'content-type': 'application/json',
      },
      body: JSON.stringify({ input: { message: 'Where is order 7?' } }),
    })
    expect(await chat.text()).toMatch(/event: end\ndata: .*succeeded.*production/)

    const triggersOf = async (slug) => (await production.ok('GET', `/agents/${slug}/triggers`)).triggers
    expect(await triggersOf('nightly-briefing')).toMatchObject([
      { name: 'nightly', enabled: true, cron: '0 5 * * *', timeZone: 'Europe/Berlin' },
    ])
    const { db } = await production.scope()
    const night = () => db.trigger.updateMany({ where: { name: 'nightly' }, data: { nextAt: Date.now() } })
    const mailsTo = (name) => mailpit.mailsTo(`${name}@production.example.com`)
    await night()
    await until(async () => {
      expect(await mailsTo('briefing_to')).toMatchObject([
        { From: { Address: 'mail_from@production.example.com' }, Text: expect.stringContaining('/production/tides') },
      ])
      expect(slack.posts.filter(({ channel }) => channel === '#production')).toHaveLength(2)
    })
    feed.isDown = true
    await night()
    await until(async () =>
      expect((await mailsTo('alerts_to'))[0]).toMatchObject({ Subject: 'nightly-briefing failed' }),
    )

    async function query(statement) {
      const asking = agent({
        steps: [{ name: 'q', kind: 'sql', connection: 'books', query: statement }],
        outputs: { rows: '<<step.q.rows>>' },
      })
      await production.deploy(asking)
      return (await runsOf(production).execute(asking)).output.rows
    }
    await query(connectedExample('invoices').read('invoices.sql'))
    const posted = await fetch(printed('address', 'invoice-intake/invoices'), {
      method: 'POST',
      headers: {
        authorization: `Bearer ${printed('secret', 'invoice-intake/invoices')}`,
        'content-type': 'application/pdf',
      },
      body: await pdfOf(['Invoice a-1']),
    })
    const { runId } = await posted.json()
    await until(async () => expect((await production.ok('GET', `/runs/${runId}`)).status).toBe('waiting'))
    expect(await query('select number, total from invoices')).toEqual([{ number: 'a-1', total: '5.00' }])

    // Both installations now say the same as the folder.
    expect(
      await on(production)('pull', ...['nightly-briefing', 'failure-alert', 'invoice-intake', 'shop-support']),
    ).toEqual({
      code: 0,
      stdout: '',
      stderr: '',
    })
  },
)
