import { serve } from '../packages/connectors/test/support/scripted-model.ts'
import { addNode, openAgent } from './editor/canvas.ts'
import { inspectorOf } from './editor/inspector.ts'
import { agent, ask, expand, expect, line, runStatus, runTest, spanPanel, test } from './runs/support.ts'

async function start(page, api, inputs) {
  await api.draft(agent('main', [], {}, inputs))
  await openAgent(page, 'main')
  const panel = inspectorOf(page)
  return {
    ...panel,
    async addStep(name, ...choices) {
      await addNode(page, ...choices)
      await panel.rename('Step name', name)
    },
    async output(name, path) {
      await page.getByRole('button', { name: 'Fit' }).click()
      await panel.select('Exit')
      await panel.add('output', name)
      await panel.map(name, path)
    },
  }
}

async function deploy(page) {
  await page.getByRole('button', { name: 'Deploy…' }).click()
  await page.getByRole('button', { name: 'Deploy r1' }).click()
  await page.getByText('Deployed main r1').waitFor()
}

test('for each → extract → reduce', async ({ page, api, model }) => {
  model.script = ({ messages }) => ({ text: JSON.stringify({ facts: messages.at(-1).content.split('. ') }) })
  const facts = { type: 'array', items: { type: 'string' } }
  const extract = ask('read', '<<input.text>>', { output: { facts } })
  await api.deploy({ ...agent('reader', [extract], { facts: '<<step.read.facts>>' }), name: 'Reader' })
  const merger = agent(
    'merger',
    [],
    { facts: '<<input.lists | flatten | unique>>' },
    { lists: { type: 'array', items: facts } },
  )
  await api.deploy({ ...merger, name: 'Fact merger' })

  const panel = await start(page, api, { articles: facts })
  await panel.addStep('extract', 'Sub-agent', 'Reader')
  await panel.unfold('For each')
  await panel.choose('Run this step', 'For each member')
  await panel.map('List', 'input.articles')
  await panel.map('text', 'item')
  await expect(panel.button(/^For each/)).toHaveText('For each: input.articles')

  await panel.addStep('reduce', 'Sub-agent', 'Fact merger')
  await panel.map('lists', 'facts')
  await expect(panel.field('lists')).toHaveText('<<step.extract.items[*].facts>>')
  await panel.output('facts', 'step.reduce.facts')
  await deploy(page)

  const run = await api.execute('main', { articles: ['Ice melts. Salt dissolves', 'Salt dissolves. Iron rusts'] })
  expect(run.output).toEqual({ facts: ['Ice melts', 'Salt dissolves', 'Iron rusts'] })
})

test('draft → approval → action, with a restart while the approval waits', async ({ page, api, server, model }) => {
  const outbox = await serve((_request, response) => response.end())
  const panel = await start(page, api, { text: { type: 'string' } })
  await panel.addStep('draft', 'Model')
  await panel.choose('Model', 'fast')
  await panel.map('Prompt', 'input.text')

  await panel.addStep('review', 'Approval')
  await panel.field('Message').fill('Send this reply?')
  await panel.map('Data', 'step.draft.output')

  await panel.addStep('send', 'HTTP request')
  await panel.field('URL').fill(`${outbox.url}/mail`)
  await panel.choose('Method', 'POST')
  await panel.choose('Send', 'JSON or text')
  await panel.field('Body').fill('{ "reply": <<step.review.data>> }')
  await expect(panel.button('Runs when Always')).toHaveAccessibleDescription(/would also run if review is rejected/)
  await panel.pick('Runs when', 'review: approved')

  await runTest(page, { text: 'Where is my order?' })
  await expect(runStatus(page)).toContainText('Waiting')
  const approve = spanPanel(page, 'review').getByRole('button', { name: 'Approve' })
  await approve.waitFor()
  await server.restart()
  expect(outbox.requests).toEqual([])
  await approve.click()
  await expect(runStatus(page)).toContainText('Succeeded')
  expect(outbox.requests.map(({ body }) => body)).toEqual([{ reply: 're: Where is my order?' }])
  expect(model.takePrompts()).toEqual(['Where is my order?'])
  await outbox.close()
})

test('an agent is given another as a tool, and the delegated run expands', async ({ page, api, model }) => {
  model.script = ({ messages, tools }) => {
    const { role, content } = messages.at(-1)
    if (!tools) return { text: `Notes on ${content}` }
    return role === 'tool' ? { text: `I learned: ${content}` } : { calls: [['scholar', { text: 'tides' }]] }
  }
  await api.deploy(agent('scholar', [ask('study', '<<input.text>>')], { notes: '<<step.study.output>>' }))

  const panel = await start(page, api, { text: { type: 'string' } })
  await panel.addStep('lead', 'Model')
  await panel.choose('Model', 'fast')
  await panel.map('Prompt', 'input.text')
  await panel.button('Add tool').click()
  await page.getByRole('menuitem', { name: 'Agent' }).click()
  await panel.choose('Agent', 'scholar')
  await panel.output('answer', 'step.lead.output')

  await runTest(page, { text: 'Why does the sea rise?' })
  await expect(runStatus(page)).toContainText('Succeeded')
  await page.reload()
  await expand(page, /^lead/)
  await expand(page, /^scholar/)
  await expect(line(page, /^study/)).toHaveAttribute('aria-level', '4')
  await panel.select('Exit')
  await expect(panel.field('answer')).toHaveAccessibleDescription('Last run: “I learned: Notes on tides”')
})
