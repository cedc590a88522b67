import { agent, ask, call, choose, expand, expect, line, runStatus, runTest, spanPanel, test } from './support.ts'

const inner = agent('inner', [ask('write', 'Write about <<input.text>>')], { text: '<<step.write.output>>' })
const middle = agent('middle', [call('delegate', 'inner', '<<input.text>>')], { text: '<<step.delegate.text>>' })
const outer = agent('outer', [ask('topic', '<<input.text>>'), call('research', 'middle', '<<step.topic.output>>')], {
  answer: '<<step.research.text>>',
})

test('a test run opens to any depth, by mouse and by keyboard', async ({ page, api, model }) => {
  await api.deploy(inner, middle, outer)
  await page.goto('/agents/outer')
  await runTest(page, { text: 'tides' })
  await expect(runStatus(page)).toContainText(/Succeeded.*220 tokens · \$0\.0004/)
  expect(model.takePrompts()).toEqual(['tides', 'Write about re: tides'])

  await expand(page, /^research middle r1/)
  await line(page, /^delegate inner r1/).click()
  for (let presses = 0; presses < 4; presses++) {
    await page.keyboard.press('ArrowRight')
    await expect(line(page, 'Loading')).toHaveCount(0)
  }
  await expect(line(page, /^model call 1/)).toHaveAttribute('aria-level', '5')
  await expect(spanPanel(page, 'fast').getByRole('article', { name: 'Assistant message' })).toContainText(
    're: Write about re: tides',
  )
  await expect(page.getByRole('complementary').getByText('Sub-agent', { exact: true })).toBeVisible()

  await page.reload()
  await expect(line(page, /^model call 1/)).toHaveAttribute('aria-selected', 'true')

  await line(page, /^research/).click()
  await spanPanel(page, 'research').getByRole('button', { name: '<<step.topic.output>>' }).click()
  await expect(line(page, /^topic/)).toHaveAttribute('aria-selected', 'true')
  await page.locator('.react-flow__node', { hasText: 'research' }).first().click()
  await expect(line(page, /^research/)).toHaveAttribute('aria-selected', 'true')

  await page.getByRole('tab', { name: 'Output' }).click()
  await expect(page.getByRole('region', { name: 'Output', exact: true })).toContainText('re: Write about re: tides')
})

test("a sub-agent's draft and a pinned result stand in, and the input is remembered", async ({ page, api, model }) => {
  await api.deploy(inner, middle, outer)
  await api.draft({ ...inner, steps: [ask('write', 'Sing about <<input.text>>')] })
  await page.goto('/agents/outer')
  await runTest(page, { text: 'tides' })
  await expect(runStatus(page)).toContainText('Succeeded')
  await line(page, /^topic/).click()
  await page.getByRole('button', { name: 'Pin the result for later test runs' }).click()
  await page.getByRole('button', { name: 'Unpin the result' }).first().waitFor()
  model.takePrompts()

  await page.reload()
  await page.getByRole('button', { name: 'Run test' }).click()
  await page.getByRole('button', { name: "Use sub-agents' drafts" }).click()
  await page.getByRole('checkbox', { name: 'inner' }).click()
  await page.getByRole('button', { name: 'Run', exact: true }).click()
  await expect(line(page, /^topic supplied/)).toBeVisible()
  await expect(runStatus(page)).toContainText('Succeeded')
  expect(model.takePrompts()).toEqual(['Sing about re: tides'])
})

test('the form names what does not fit, and uploads a file', async ({ page, api }) => {
  const inputs = {
    count: { type: 'integer' },
    tone: { type: 'string', enum: ['dry', 'warm'] },
    notes: { type: 'file' },
  }
  const outputs = {
    text: '<<step.read.text>>',
    count: '<<input.count>>',
    tone: '<<input.tone>>',
    file: '<<input.notes>>',
  }
  await api.draft(agent('reader', [{ name: 'read', kind: 'document', file: '<<input.notes>>' }], outputs, inputs))
  await page.goto('/agents/reader?panel=output')
  await runTest(page, { count: '1,5' })
  const form = page.getByRole('dialog', { name: 'Run test' })
  await expect(form).toContainText('count must be an integer, not the text "1,5"')
  await expect(form).toContainText('notes is required')

  await form.getByLabel('count').fill('3')
  await choose(form.getByLabel('tone'), 'warm')
  await form
    .getByLabel('notes')
    .setInputFiles({ name: 'notes.txt', mimeType: 'text/plain', buffer: Buffer.from('High water at six') })
  await form.getByRole('link', { name: 'notes.txt' }).waitFor()
  await form.getByRole('button', { name: 'Run', exact: true }).click()

  const output = page.getByRole('region', { name: 'Output', exact: true })
  await expect(output).toContainText(/High water at six.*3.*warm/)
  const download = page.waitForEvent('download')
  await output.getByRole('link', { name: 'notes.txt' }).click()
  expect((await download).suggestedFilename()).toBe('notes.txt')
})

test('errors disable Run test, and each problem leads to its place', async ({ page, api }) => {
  await api.draft(agent('broken', [{ name: 'merge', kind: 'transform', value: { a: '<<input.txet>>' } }]))
  await page.goto('/agents/broken')
  await page.getByRole('button', { name: 'Run test' }).hover({ force: true })
  await expect(page.getByRole('tooltip')).toContainText('Fix 1 error first')
  await page.getByRole('tab', { name: /^Problems/ }).click()
  await page.getByRole('list', { name: 'Problems' }).getByRole('button', { name: /txet/ }).click()
  await expect(page.getByRole('complementary').locator(':focus')).toContainText('input.txet')
})

test('a live trace follows the newest span, and the run can be cancelled', async ({ page, api, model }) => {
  model.script = ({ messages }) => (messages[0].content === 'tides' ? { text: 'ok' } : new Promise(() => {}))
  await api.deploy(inner, middle, outer)
  await page.goto('/agents/outer')
  await runTest(page, { text: 'tides' })
  await expect(line(page, /^model call 1 Running/)).toHaveAttribute('aria-selected', 'true')
  await expect(line(page, /^write Running/)).toBeVisible()
  await page.getByRole('button', { name: 'Cancel run' }).click()
  await expect(runStatus(page)).toContainText('Cancelled')
  await expect(line(page, /^research Cancelled/)).toBeVisible()
})

test('a chat streams its answer, and the second turn remembers the first', async ({ page, api, model }) => {
  let finish
  const finished = new Promise((resolve) => {
    finish = resolve
  })
  async function* greeting() {
    yield 'Hello **Ada**'
    await finished
    yield ', how are you?'
  }
  model.script = ({ messages }) => ({ text: messages.length === 1 ? greeting() : `You said: ${messages[0].content}` })
  await api.draft(
    agent('talker', [ask('reply', '<<input.text>>', { history: { turns: 5 } })], { reply: '<<step.reply.output>>' }),
  )
  await page.goto('/agents/talker')
  await page.getByRole('tab', { name: 'Chat' }).click()
  const message = page.getByRole('textbox', { name: 'Message' })
  const answers = page.getByRole('log', { name: 'Chat' }).getByRole('article')

  await message.fill('I am Ada')
  await message.press('Enter')
  await expect(answers.locator('strong')).toHaveText('Ada')
  await expect(line(page, /^model call 1 Running/)).toBeVisible()
  finish()
  await expect(runStatus(page)).toContainText('Succeeded')

  await message.fill('Who am I?')
  await message.press('Enter')
  await expect(answers).toContainText(['Hello Ada, how are you?', 'You said: I am Ada'])
})
