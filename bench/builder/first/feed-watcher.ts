import { deepEqual, doesNotMatch, equal, match, ok } from 'node:assert/strict'

export const description = `Build the agent feed-watcher, which has no inputs and uses no model. It reads the RSS feed at the variable FEED_URL, and sends one mail to
the variable EDITOR_EMAIL with the title and the link of each article that it has not reported before. With nothing new it sends no mail.
If the mail cannot be sent, the run fails and those articles still count as new the next time. The output "count" is the number of new articles.`

export const cases = {
  async 'reports each article once'({ output, shop, mailpit }) {
    deepEqual(await output(), { count: 2 })
    deepEqual(await output(), { count: 0 })
    shop.state.articles.push('Frost in April')
    deepEqual(await output(), { count: 1 })
    const [first, second, ...more] = await mailpit.mailsTo('editor@example.com')
    for (const part of ['Harvest begins', 'Prices fall', 'news.example/1']) ok(first.Text.includes(part), part)
    match(second.Text, /Frost in April/)
    doesNotMatch(second.Text, /Harvest/)
    deepEqual(more, [])
  },
  async 'the mail server is down'({ run, breakMail }) {
    await breakMail()
    equal((await run()).status, 'failed')
    equal((await run()).status, 'failed', 'The second run should try to send the same articles')
  },
}
