import { AxeBuilder } from '@axe-core/playwright'
import type { Page } from '@playwright/test'
import { scriptedModel, serve } from '../packages/connectors/test/support/scripted-model.ts'
import { draftOf, edge, node, openAgent, saved, title } from './editor/canvas.ts'
import { test as base, expect } from './support/index.ts'
import { layoutFaults } from './support/layout-faults.ts'

const text = (name, value) => ({ name, kind: 'transform', value: { text: value } })
const tidy = text('tidy', '<<input.task>>')
const answer = text('answer', 'Re: <<step.tidy.text>>')
const sign = text('sign', '<<step.answer.text>>, the desk')
const agent = (steps, last) => ({
  format: 1,
  slug: 'desk',
  inputs: { task: { type: 'string' } },
  steps,
  outputs: { reply: `<<step.${last}.text>>` },
})
const PLACES = { $entry: { x: 0, y: 0 }, tidy: { x: 200, y: 40 }, answer: { x: 420, y: 40 } }

// Entry → tidy → answer → Exit
const DESK = { ...agent([tidy, answer], 'answer'), layout: { ...PLACES, $exit: { x: 640, y: 0 } } }
// Entry → tidy → answer → sign → Exit
const SIGNED = agent([tidy, answer, sign], 'sign')

const writes = (document) => ({ calls: [['write_draft', { agent: 'desk', yaml: JSON.stringify(document) }]] })

/** `script(...replies)` sets what the assistant's model answers in each conversation, in order. A reply may be a promise. */
const test = base.extend<{ script(...replies): void }>({
  script: async ({ api, page, server }, use) => {
    let replies = []
    const model = await scriptedModel(
      ({ messages }) => replies[messages.filter(({ role }) => role === 'assistant').length],
    )
    await api.putModel('builder', model.config)
    await api.draft(DESK)
    const settings = { data: { model: 'builder', maxCostUsd: 1 }, headers: { origin: server.url } }
    await expect(await page.request.post('/trpc/assistant.setSettings', settings)).toBeOK()
    await use((...given) => {
      replies = given
    })
    await model.close()
  },
})
test.use({ viewport: { width: 1280, height: 800 } })

const panel = (page: Page) => page.getByRole('tabpanel', { name: 'Assistant' })
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true })
const proposal = (page: Page) => page.getByRole('region', { name: 'Proposal' })
const changes = (page: Page) => proposal(page).getByRole('list', { name: 'Changes' }).getByRole('listitem')
const isClosed = (page: Page) => expect(panel(page)).toContainText('Describe a change')

async function ask(page: Page, request: string) {
  await page.keyboard.press('ControlOrMeta+i')
  await expect(page.getByRole('textbox', { name: 'Request' })).toBeFocused()
  await page.keyboard.insertText(request)
  await page.keyboard.press('Enter')
  await expect(page.getByRole('log', { name: 'Conversation' })).toContainText(request)
}

/** In the inspector, as the person's own edit. */
async function prefixText(page: Page, step: string, prefix: string) {
  await title(page, step).click()
  await page.getByRole('complementary', { name: 'Inspector' }).locator('.cm-content').first().click()
  await page.keyboard.press('ControlOrMeta+Home')
  await page.keyboard.insertText(prefix)
  await saved(page)
}

function heldReply(reply) {
  let release
  const held = new Promise((resolve) => {
    release = () => resolve(reply)
  })
  return { held, release }
}

test('a proposal shows as a difference, is accepted once, and one undo takes it back', async ({ page, script }) => {
  const stranger = await serve((_request, response) => response.end())
  const { held, release } = heldReply({
    text: `I added **sign**. ![](${stranger.url}/seen) <img src="${stranger.url}">`,
  })
  script(writes(SIGNED), held)
  await openAgent(page, 'desk')
  await ask(page, 'Sign each reply')
  await expect(page.getByRole('status', { name: 'Activity' })).toBeVisible()
  await page.reload()
  await expect(button(page, 'Stop')).toBeVisible()
  release()

  await expect(node(page, 'sign')).toContainText('added')
  await expect(node(page, 'Exit')).toContainText('changed')
  await expect(edge(page, 'answer', 'sign')).toHaveAccessibleName(/, added$/)
  await expect(edge(page, 'answer', 'Exit')).toHaveAccessibleName(/, removed$/)
  await expect(panel(page).locator('strong')).toHaveText('sign')
  await expect(panel(page)).toContainText(/tokens · \$0\.00\d+ · Trace/)
  await node(page, 'sign').click()
  await expect(changes(page)).toHaveText([/sign.*Added.*the desk/])
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([])
  expect(await page.evaluate(layoutFaults)).toEqual([])
  await proposal(page).getByRole('tab', { name: 'YAML' }).click()
  await expect(proposal(page).getByRole('insertion').first()).toContainText('name: sign')
  expect(await draftOf(page)).toEqual(DESK)

  // A new tab opens the proposal by itself.
  const other = await page.context().newPage()
  await openAgent(other, 'desk')
  await expect(button(other, 'Accept')).toBeVisible()
  await Promise.all([page, other].map((tab) => button(tab, 'Accept').dispatchEvent('click')))
  await Promise.all([page, other].map(isClosed))
  const accepted = { ...SIGNED, layout: { ...PLACES, sign: { x: 640, y: 40 }, $exit: { x: 860, y: 0 } } }
  expect([await draftOf(page), await draftOf(other)]).toEqual([accepted, accepted])

  const undos = await Promise.all([page, other].map((tab) => button(tab, 'Undo').isEnabled()))
  expect(undos.toSorted()).toEqual([false, true])
  const accepting = undos[0] ? page : other
  await button(accepting, 'Undo').click()
  await expect(button(accepting, 'Undo')).toBeDisabled()
  expect(await draftOf(accepting)).toEqual(DESK)
  expect(stranger.requests).toEqual([])
  await stranger.close()
})

test('a proposal that is rejected changes nothing, also after a second request', async ({ page, script }) => {
  script(writes(SIGNED), { text: 'It signs now.' })
  await openAgent(page, 'desk')
  await ask(page, 'Sign each reply')
  await expect(node(page, 'sign')).toContainText('added')

  const send = {
    name: 'send',
    kind: 'http',
    method: 'POST',
    url: 'http://127.0.0.1:9/replies',
    body: '<<step.sign.text>>',
  }
  script(writes(agent([text('answer', 'Re: <<input.task>>'), sign, send], 'sign')), { text: 'It sends them too.' })
  await page.getByRole('textbox', { name: 'Request' }).fill('Send it, and drop tidy')
  await button(page, 'Send').click()
  await expect(node(page, 'tidy')).toContainText('removed')
  await expect(page.getByRole('log')).toContainText(/It signs now.*It sends them too/)
  await expect(page.getByRole('list', { name: 'Worth a second look' })).toContainText(
    `send has a new effect: POST ${send.url}`,
  )

  await button(page, 'Reject').click()
  await isClosed(page)
  await expect(node(page, 'sign')).toBeHidden()
  await expect(button(page, 'Undo')).toBeDisabled()
  expect(await draftOf(page)).toEqual(DESK)
  await page.reload()
  await isClosed(page)
})

test('a proposal that never compiles cannot be accepted, whatever the model says', async ({ page, script }) => {
  script(writes(agent([tidy, answer, text('sign', '<<step.nowhere.text>>')], 'sign')), {
    text: 'All done, it compiles.',
  })
  await openAgent(page, 'desk')
  await ask(page, 'Sign each reply')
  await expect(panel(page).getByRole('alert')).toContainText('The assistant gave up')
  await expect(panel(page).getByRole('listitem').first()).toContainText(/^sign.*nowhere/)
  await expect(page.getByRole('button', { name: /Accept/ })).toBeHidden()
  await expect(node(page, 'sign')).toBeHidden()
  await button(page, 'Dismiss').click()
  await isClosed(page)
  expect(await draftOf(page)).toEqual(DESK)
})

test('by keyboard the focus is never lost, and Undo changes no draft out of sight', async ({ page, script }) => {
  script(writes(SIGNED), { text: 'It signs now.' })
  await openAgent(page, 'desk')
  await ask(page, 'Sign each reply')
  await button(page, 'Accept').press('Enter')
  await isClosed(page)
  await expect(panel(page)).toBeFocused()

  script(writes(agent([tidy], 'tidy')), { text: 'It only tidies.' })
  await ask(page, 'Only tidy')
  await button(page, 'Reject').focus()
  await expect(proposal(page)).toBeVisible()
  await page.keyboard.press('ControlOrMeta+z')
  await expect(proposal(page)).toBeHidden()
  expect(await draftOf(page)).toEqual(DESK)

  await node(page, 'tidy').focus()
  await page.keyboard.press('ControlOrMeta+i')
  await expect(page.getByRole('textbox', { name: 'Request' })).toBeFocused()
  await page.keyboard.press('ControlOrMeta+i')
  await expect(node(page, 'tidy')).toBeFocused()
})

test('a large graph opens on what changes', async ({ page, api, script }) => {
  const chain = Array.from({ length: 20 }, (_, i) => text(`s${i}`, i ? `<<step.s${i - 1}.text>>` : '<<input.task>>'))
  await api.draft(agent(chain, 's19'))
  script(writes(agent(chain.with(15, text('s15', '<<step.s14.text>>!')), 's19')), { text: 'Done.' })
  await openAgent(page, 'desk')
  await ask(page, 'Shout')
  await expect(node(page, 's15')).toContainText('changed')
  await expect(button(page, '100%')).toBeVisible()
  await expect(node(page, 's15')).toBeInViewport()
  await button(page, 'Fit').click()
  await expect(node(page, 'Entry')).toBeInViewport()
})

test.describe('a draft that changed meanwhile', () => {
  test('keeps both changes, and Undo takes back only the proposal', async ({ page, script }) => {
    const { held, release } = heldReply({ text: 'It signs now.' })
    script(writes(SIGNED), held)
    await openAgent(page, 'desk')
    await ask(page, 'Sign each reply')
    await prefixText(page, 'tidy', 'Mine: ')
    release()

    // The canvas is left to the person who is editing.
    await expect(button(page, 'Your draft')).toHaveAttribute('aria-pressed', 'true')
    await button(page, 'Proposal').click()
    await expect(changes(page)).toHaveText([/^signAdded/, /^ExitChanged/])
    await expect(panel(page)).toContainText('Your draft has changed since you asked')
    await button(page, 'Accept').click()
    await isClosed(page)
    const mine = text('tidy', 'Mine: <<input.task>>')
    expect((await draftOf(page)).steps).toEqual([mine, answer, sign])
    await button(page, 'Undo').click()
    expect(await draftOf(page)).toEqual({ ...DESK, steps: [mine, answer] })
  })

  test('asks which version to keep where both changed one setting', async ({ page, script }) => {
    script(writes(agent([text('tidy', 'Theirs: <<input.task>>'), answer, sign], 'sign')), { text: 'Done.' })
    await openAgent(page, 'desk')
    await ask(page, 'Sign each reply')
    await button(page, 'Your draft').click()
    await prefixText(page, 'tidy', 'Mine: ')
    await button(page, 'Proposal').click()
    await button(page, 'Accept…').click()

    const dialog = page.getByRole('dialog', { name: 'You and the assistant changed the same thing' })
    await expect(dialog).toContainText(/Step tidy.*Theirs: .*Mine: /)
    const mine = text('tidy', 'Mine: <<input.task>>')
    await page.keyboard.press('Escape')
    expect((await draftOf(page)).steps).toEqual([mine, answer])
    await button(page, 'Accept…').click()
    await dialog.getByRole('radio', { name: 'Your draft' }).check()
    await button(page, 'Keep these').click()
    await isClosed(page)
    expect((await draftOf(page)).steps).toEqual([mine, answer, sign])
  })
})
