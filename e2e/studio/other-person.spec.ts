import { node, openAgent } from '../editor/canvas.ts'
import { expect, OWNER, runCommand, test } from '../support/index.ts'

const GUEST = { name: 'Guest', email: 'guest@example.com', password: 'the password of a guest' }
const SAVES = '**/trpc/agents.saveDraft*'

async function call(context, path, data) {
  const response = await context.request.post(`/trpc/${path}`, { data })
  await expect(response).toBeOK()
  return (await response.json()).result.data
}
const invite = (context) => call(context, 'team.invite', { role: 'builder' })

test("another person's sign-in hides the first one's tab, whose unsaved edit stays theirs", async ({
  page,
  context,
  api,
}) => {
  await api.deploy({ format: 1, slug: 'shared', steps: [{ name: 'ask', kind: 'approval', message: 'Go on?' }] })
  const { token } = await invite(context)
  const savedName = async () => (await api.call('GET', '/agents/shared')).draft.steps[0].name
  await openAgent(page, 'shared')
  await page.route(SAVES, (route) => route.abort())
  await node(page, 'ask').click()
  await page.getByRole('textbox', { name: 'Step name' }).fill('unsaved')
  await page.keyboard.press('Enter')
  await expect(node(page, 'unsaved')).toBeVisible()

  const second = await context.newPage()
  await second.goto('/agents')
  await runCommand(second, 'Sign out')
  await expect(page.getByRole('dialog', { name: 'You signed out in another tab' })).toBeVisible()
  await expect(second.getByRole('heading', { name: 'Sign in' })).toBeVisible()
  await call(context, 'auth.join', { token, account: GUEST })
  await page.unroute(SAVES)
  await openAgent(second, 'shared')
  const dialog = page.getByRole('dialog', { name: 'Someone else signed in to this browser' })
  await expect(dialog).toBeVisible()
  await expect(node(page, 'unsaved')).toBeHidden()
  await expect(node(second, 'ask')).toBeVisible()
  expect(await savedName()).toBe('ask')

  await dialog.getByLabel('Password').fill(OWNER.password)
  await page.keyboard.press('Enter')
  await expect(node(page, 'unsaved')).toBeVisible()
  await expect.poll(savedName, { timeout: 40_000 }).toBe('unsaved')
  await expect(second.getByRole('dialog', { name: 'Someone else signed in to this browser' })).toBeVisible()
})

test('an open tab learns of a changed role, and of a removal', async ({ context, guest }) => {
  const { token } = await invite(context)
  const { user } = await call(guest.context(), 'auth.join', { token, account: GUEST })
  await guest.goto('/agents')
  await expect(guest.getByRole('button', { name: 'New agent' })).toBeEnabled()
  const focus = () => guest.evaluate(() => void dispatchEvent(new Event('focus')))

  await call(context, 'team.setRole', { id: user.id, role: 'viewer' })
  await focus()
  await Promise.all([guest.waitForEvent('load'), guest.getByRole('button', { name: 'Reload' }).click()])
  await expect(guest.getByRole('button', { name: 'New agent' })).toBeDisabled()

  await call(context, 'team.remove', { id: user.id })
  // A request that was still under way may have told the tab already, which then leaves the page.
  await focus().catch(() => {})
  await expect(guest.getByRole('heading', { name: 'Sign in' })).toBeVisible()
  await expect(guest.getByText('You are no longer a member of Default')).toBeVisible()
})

test('signing in again after a removal brings none of the held tabs back', async ({ context, guest }) => {
  const { token } = await invite(context)
  const { user } = await call(guest.context(), 'auth.join', { token, account: GUEST })
  const tabs = [guest, await guest.context().newPage()]
  for (const tab of tabs) {
    await tab.goto('/agents')
    await expect(tab.getByRole('heading', { name: 'Agents' })).toBeVisible()
  }
  await call(guest.context(), 'auth.signIn', OWNER)
  for (const tab of tabs) {
    await tab.evaluate(() => void dispatchEvent(new Event('focus')))
    await expect(tab.getByRole('dialog', { name: 'Someone else signed in to this browser' })).toBeVisible()
  }

  await call(context, 'team.remove', { id: user.id })
  await guest.getByLabel('Password').fill(GUEST.password)
  await guest.keyboard.press('Enter')
  for (const tab of tabs) {
    await expect(tab.getByRole('heading', { name: 'You are in no organization' })).toBeVisible()
    await expect(tab.getByText('You are no longer a member of Default')).toBeVisible()
  }
})
