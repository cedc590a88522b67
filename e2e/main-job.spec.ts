import type { Locator, Page } from '@playwright/test'
import { edge } from './editor/canvas.ts'
import { inspectorOf } from './editor/inspector.ts'
import { expand, line, runStatus } from './runs/support.ts'
import { expect, OWNER, test } from './support/index.ts'

// The tutorial, docs/first-agent.md, on a new server with nothing but clicks and key presses.
//
// Duet:  Entry ──▶ opening (Poet) ──▶ reply (Poet) ──▶ Exit

test.use({ byCommand: true, signedIn: false, serverEnv: { SKEIN_ADMIN_KEY: undefined } })

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click()

async function typeOver(field: Locator, text: string) {
  await field.click()
  await field.page().keyboard.press('ControlOrMeta+a')
  await field.page().keyboard.type(text)
}

async function newAgent(page: Page, name: string) {
  await page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name: 'Agents' }).click()
  await press(page, 'New agent')
  await typeOver(page.getByLabel('Name'), `${name}\n`)
  await expect(page.getByRole('heading', { name, level: 1 })).toBeVisible()
}

async function addStep(page: Page, name: string, ...choices: string[]) {
  await press(page, 'Add node')
  for (const choice of choices) await page.getByRole('option', { name: new RegExp(`^${choice}`) }).click()
  await typeOver(inspectorOf(page).field('Step name'), `${name}\n`)
}

async function addOutput(page: Page, name: string, path: string) {
  const inspector = inspectorOf(page)
  await press(page, 'Fit')
  await inspector.select('Exit')
  await inspector.add('output', name)
  await inspector.map(name, path)
}

async function deploy(page: Page, note: string) {
  await press(page, 'Deploy…')
  await typeOver(page.getByLabel('Note'), note)
  await press(page, 'Deploy r1')
  await expect(page.getByText('r1 deployed', { exact: true })).toBeVisible()
}

test('sign up, build an agent from sub-agents, deploy it, open its trace and call it', async ({ page, request }) => {
  test.slow()
  const inspector = inspectorOf(page)
  await page.goto('/')
  await typeOver(page.getByLabel('Name'), OWNER.name)
  await typeOver(page.getByLabel('Email'), OWNER.email)
  await typeOver(page.getByLabel('Password'), `${OWNER.password}\n`)

  await newAgent(page, 'Poet')
  await addStep(page, 'write', 'Model')
  await inspector.choose('Model', 'simulated')
  await typeOver(inspector.field('Prompt'), 'Write a verse about ')
  await inspector.complete('task')
  await addOutput(page, 'verse', 'step.write.output')
  await deploy(page, 'A first verse')

  await newAgent(page, 'Duet')
  await addStep(page, 'opening', 'Sub-agent', 'Poet')
  await inspector.map('task', 'task')
  await addStep(page, 'reply', 'Sub-agent', 'Poet')
  await inspector.map('task', 'verse')
  await expect(inspector.field('task')).toHaveText('<<step.opening.verse>>')
  await expect(edge(page, 'opening', 'reply')).toBeAttached()
  await addOutput(page, 'poem', 'step.reply.verse')
  await deploy(page, 'Two poets in turn')

  await press(page, 'Run test')
  await typeOver(page.getByRole('dialog').getByLabel('task', { exact: true }), 'the sea')
  await press(page, 'Run')
  await expect(runStatus(page)).toContainText('Succeeded')
  await expand(page, /^reply poet r1/)
  await expect(line(page, /^write/)).toHaveAttribute('aria-level', '3')
  await page.screenshot({ path: test.info().outputPath('editor.png') })

  await page.getByRole('link', { name: 'API', exact: true }).click()
  await press(page, 'New API key')
  await typeOver(page.getByLabel('Name'), 'Tutorial\n')
  await press(page, 'Copy API key')
  const headers = { 'x-api-key': await page.evaluate(() => navigator.clipboard.readText()) }

  const data = { input: { task: 'the sea' } }
  const run = await (await request.post('/v1/default/agents/duet:execute', { headers, data })).json()
  expect(run).toMatchObject({ status: 'succeeded', revision: 1 })
  const trace = await (await request.get(`/v1/default/runs/${run.id}/trace`, { headers })).json()
  const [opening, reply] = trace.children.map((step) => step.children[0])
  expect(opening).toMatchObject({ type: 'run', name: 'poet', input: data.input })
  expect(opening.output.verse).toMatch(/\w/)
  expect(reply.input).toEqual({ task: opening.output.verse })
  expect(run.output).toEqual({ poem: reply.output.verse })
})
