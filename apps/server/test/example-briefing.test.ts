import { expect, onTestFinished, test } from 'vitest'
import { lacksMailpit, startMailpit } from '../../../packages/connectors/test/support/mailpit.ts'
import { scriptedModel, serve } from '../../../packages/connectors/test/support/scripted-model.ts'
import { connectedExample } from './support/examples.ts'
import { startSkein } from './support/index.ts'
import { runsOf, until } from './support/runs.ts'
import { startSlack } from './support/slack.ts'

/** A feed of the articles with these names. The one named `gone` is a dead link. */
function serveNews(articles: string[]) {
  return serve(({ path, headers }, response) => {
    const name = path.slice(1)
    const itemOf = (one) => `<item><title>${one}</title><link>http://${headers.host}/${one}</link></item>`
    const feed = `<rss version="2.0"><channel><title>News</title>${articles.map(itemOf).join('')}</channel></rss>`
    const article = `<html><title>On ${name}</title><article><p>${name} ${'and more words, '.repeat(40)}</p></article></html>`
    response.writeHead(name === 'gone' ? 404 : 200, {
      'content-type': name === 'feed' ? 'application/rss+xml' : 'text/html',
    })
    response.end(name === 'feed' ? feed : article)
  })
}

test.skipIf(lacksMailpit)(
  'each night sends what is new, and a failed night raises an alert and loses no article',
  async () => {
    const example = connectedExample('briefing')
    const articles = ['tides', 'gone']
    let isModelDown = false
    const [skein, mailpit, slack, news, model] = await Promise.all([
      startSkein(),
      startMailpit(),
      startSlack(),
      serveNews(articles),
      scriptedModel(({ messages }) =>
        isModelDown
          ? { status: 402, message: 'Out of credit' }
          : { text: `All about ${messages.at(-1).content.split(' ')[0]}` },
      ),
    ])
    onTestFinished(() => Promise.all([skein.stop(), mailpit.stop(), slack.close(), news.close(), model.close()]))

    await skein.ok('PUT', '/models/fast', model.config)
    await skein.ok('PUT', '/connections/mail', {
      kind: 'smtp',
      url: `smtp://127.0.0.1:${mailpit.port}`,
      from: 'skein@example.com',
    })
    await skein.ok('PUT', '/connections/slack', slack.settings)
    const variables = {
      BRIEFING_TO: 'team@example.com',
      BRIEFING_CHANNEL: '#news',
      ALERTS_TO: 'oncall@example.com',
      FEED_URL: `${news.url}/feed`,
    }
    for (const [name, value] of Object.entries(variables)) await skein.ok('PUT', `/variables/${name}`, { value })
    expect((await skein.deploy(...example.agents)).warnings).toEqual([])
    await skein.ok('PUT', '/agents/failure-alert/triggers/on-failure', example.trigger('on-failure'))

    // Half a year away, so that a night comes only when the test says so.
    const cron = `0 5 1 ${((new Date().getUTCMonth() + 6) % 12) + 1} *`
    const nightly = { ...example.trigger('nightly'), cron }
    await skein.ok('PUT', '/agents/nightly-briefing/triggers/nightly', nightly)
    const lastRunId = async () =>
      (await skein.ok('GET', '/agents/nightly-briefing/triggers')).triggers[0].lastRun?.runId
    async function night() {
      const before = await lastRunId()
      await (await skein.scope()).db.trigger.updateMany({ where: { name: 'nightly' }, data: { nextAt: Date.now() } })
      await until(async () => expect(await lastRunId()).not.toBe(before))
      return runsOf(skein).ended({ id: await lastRunId() })
    }

    expect((await night()).output).toEqual({ articles: 2 })
    expect((await night()).output).toEqual({ articles: 0 })

    articles.push('comets')
    isModelDown = true
    const failed = await night()
    expect(failed.status).toBe('failed')
    await until(async () =>
      expect(await mailpit.mailsTo('oncall@example.com')).toMatchObject([
        { Subject: 'nightly-briefing failed', Text: expect.stringMatching(`${failed.id}.*Out of credit`) },
      ]),
    )

    articles.push('bees')
    isModelDown = false
    expect((await night()).output).toEqual({ articles: 2 })

    const summariesIn = (text) => text.match(/All about \w+|It could not be read/g)
    const sent = [
      ['All about tides', 'It could not be read'],
      ['All about comets', 'All about bees'],
    ]
    expect((await mailpit.mailsTo('team@example.com')).map(({ Text }) => summariesIn(Text))).toEqual(sent)
    const replies = () => slack.posts.filter(({ thread_ts }) => thread_ts)
    expect(replies().flatMap(({ text }) => summariesIn(text))).toEqual(sent.flat())
    expect(replies()[1]).toMatchObject({ channel: '#news', text: `*gone*\nIt could not be read.\n<${news.url}/gone>` })

    // Together they are longer than a post may be.
    articles.push(...Array.from({ length: 15 }, (_, i) => `n${i}`.padEnd(1000, 'x')))
    expect((await night()).output).toEqual({ articles: 15 })
    expect(replies()).toHaveLength(19)
  },
)
