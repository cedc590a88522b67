import type { Page } from '@playwright/test'
import { serve } from '../packages/connectors/test/support/scripted-model.ts'
import { addNode, node, openAgent, pick, title } from './editor/canvas.ts'
import { inspectorOf } from './editor/inspector.ts'
import { expect, runStatus, runTest, test } from './runs/support.ts'

// One agent and no code, with nothing but clicks and key presses.
//
// Entry ──▶ feed ──▶ fresh ──▶ each[ page ──▶ gist ] ──▶ Exit

/** A feed of the articles with these numbers. Each article's text begins with its number. */
function serveNews(numbers: number[]) {
  return serve(({ path, headers }, response) => {
    const itemOf = (n) => `<item><title>Story ${n}</title><link>http://${headers.host}/${n}</link></item>`
    const feed = `<rss version="2.0"><channel><title>News</title>${numbers.map(itemOf).join('')}</channel></rss>`
    const article = `<html><title>Story</title><article><p>${path.slice(1)} ${'words and more words, '.repeat(30)}</p></article></html>`
    response.setHeader('content-type', path === '/feed' ? 'application/rss+xml' : 'text/html')
    response.end(path === '/feed' ? feed : article)
  })
}

async function addStep(page: Page, kind: string, name: string) {
  await addNode(page, kind)
  await inspectorOf(page).rename('Step name', name)
  await expect(node(page, name)).toBeVisible()
}

test('a feed becomes a digest of its ten best new articles', async ({ page, api, model }) => {
  test.slow()
  const numbers = [3, 12, 7, 1, 9, 5, 11, 2, 8, 6, 10, 4]
  const news = await serveNews(numbers)
  model.script = ({ messages }) => {
    const score = Number.parseInt(messages.at(-1).content, 10)
    return { text: JSON.stringify({ summary: `Story ${score}`, score }) }
  }
  await api.draft({ format: 1, slug: 'digest', inputs: { task: { type: 'string' } } })
  await openAgent(page, 'digest')
  const inspector = inspectorOf(page)

  await addStep(page, 'HTTP request', 'feed')
  await inspector.map('URL', 'input.task')
  await inspector.choose('Read reply as', /^Feed/)

  await addStep(page, 'State', 'fresh')
  await inspector.choose('Operation', 'Keep what is new')
  await inspector.field('Key').click()
  await page.keyboard.type('seen')
  await inspector.field('Value').click()
  await page.keyboard.type('<<step.feed.body.items | pluck("link") | compact>>')
  await inspector.root.getByRole('switch', { name: 'Keep only if the run succeeds' }).click()

  await addStep(page, 'HTTP request', 'page')
  await inspector.choose('Read reply as', /^Article/)
  await addStep(page, 'Model', 'gist')
  await inspector.choose('Model', 'fast')
  await inspector.field('Prompt').click()
  await page.keyboard.type('<<step.page.body.text>>')
  await inspector.add('field', 'summary')
  await inspector.add('field', 'score')
  await inspector.choose('Type of score', 'number')

  await page.getByRole('button', { name: 'Fit', exact: true }).click()
  await title(page, 'page').click()
  await title(page, 'gist').click({ modifiers: ['Shift'] })
  await inspector.button('Loop over…').click()
  await pick(page, 'step.fresh.value')
  await inspector.select('page')
  await inspector.map('URL', 'item')

  await page.getByRole('button', { name: 'Fit', exact: true }).click()
  await inspector.select('Exit')
  await inspector.add('output', 'digest')
  await inspector.field('digest').click()
  await page.keyboard.type('<<step.each.items | so')
  await expect(inspector.option(/^sort/)).toBeVisible()
  await page.keyboard.type('rt("score") | reverse | take(10) | pluck("summary") | join(", ")>>')

  await runTest(page, { task: `${news.url}/feed` })
  await expect(runStatus(page)).toContainText('Succeeded')
  const best = [12, 11, 10, 9, 8, 7, 6, 5, 4, 3].map((n) => `Story ${n}`).join(', ')
  await expect(inspector.root).toContainText(best)

  numbers.push(13)
  await runTest(page)
  await expect(inspector.root).toContainText('Last run: “Story 13”')
  await news.close()
})
