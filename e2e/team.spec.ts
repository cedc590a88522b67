import { node, openAgent, saveStatus } from './editor/canvas.ts'
import { choose, expect, OWNER, runCommand, test } from './support/index.ts'

const GUEST = { name: 'Guest', email: 'guest@example.com', password: 'the password of a guest' }
const refund = { format: 1, slug: 'refund', steps: [{ name: 'confirm', kind: 'approval', message: 'Refund it?' }] }

async function invite(page, role) {
  await page.goto('/settings/members')
  await page.getByRole('button', { name: 'Invite' }).click()
  await choose(page.getByRole('combobox', { name: 'Role', exact: true }), role)
  await page.getByRole('button', { name: 'Create link' }).click()
  const [link] = (await page.getByRole('figure', { name: 'Invitation link' }).innerText()).match(/http\S+/)
  await page.getByRole('button', { name: 'Done' }).click()
  return link
}

async function join(guest, link) {
  await guest.goto(link)
  await guest.getByLabel('Name').fill(GUEST.name)
  await guest.getByLabel('Email').fill(GUEST.email)
  await guest.getByLabel('Password').fill(GUEST.password)
  await guest.keyboard.press('Enter')
  await expect(guest.getByRole('heading', { name: 'Agents' })).toBeVisible()
}

test('someone is invited, joins as an approver and decides, and the audit log says so', async ({
  page,
  guest,
  api,
}) => {
  await api.deploy(refund)
  const run = await api.execute('refund')
  const link = await invite(page, 'Approver')
  await join(guest, link)
  await expect(guest.getByRole('button', { name: 'New agent' })).toBeDisabled()
  await guest.getByRole('link', { name: /Approvals/ }).click()
  await guest.getByRole('button', { name: 'Approve', exact: true }).click()
  await expect.poll(async () => (await api.call('GET', `/runs/${run.id}`)).status).toBe('succeeded')

  await page.getByRole('link', { name: 'Audit log' }).click()
  await choose(page.getByRole('combobox', { name: 'Show' }), 'Approval')
  await expect(page.getByRole('row')).toHaveText([/When/, /Guest.*Approval approved.*refund/])

  await guest.goto(link)
  await expect(guest.getByText('This link was used or revoked')).toBeVisible()

  await page.getByRole('link', { name: 'Members' }).click()
  await expect(page.getByRole('button', { name: 'Leave' })).toBeDisabled()
  await choose(page.getByRole('combobox', { name: 'Role of Guest' }), 'Builder')
  await expect(page.getByText('Guest is now builder')).toBeVisible()
  await page.getByRole('button', { name: 'Remove Guest' }).click()
  await page.getByRole('dialog').getByRole('button', { name: 'Remove' }).click()
  await expect(page.getByRole('dialog')).toHaveCount(0)
  await guest.goto('/')
  await guest.getByLabel('Email').fill(GUEST.email)
  await guest.getByLabel('Password').fill(GUEST.password)
  await guest.keyboard.press('Enter')
  await expect(guest.getByRole('heading', { name: 'You are in no organization' })).toBeVisible()
})

test('a viewer sees why things are closed, and their editor sends no change', async ({ page, guest, api }) => {
  await api.deploy(refund)
  await api.execute('refund')
  await join(guest, await invite(page, 'Viewer'))
  const sent = []
  guest.on('request', (request) => /saveDraft|\/v1\//.test(request.url()) && sent.push(request.url()))

  await openAgent(guest, 'refund')
  await expect(saveStatus(guest)).toHaveText('Read only')
  await node(guest, 'confirm').click()
  await guest.keyboard.press('Delete')
  await expect(guest.getByRole('textbox', { name: 'Step name' })).not.toBeEditable()
  const message = guest.getByRole('textbox', { name: 'Message' })
  await message.pressSequentially('more')
  await expect(message).toHaveText('Refund it?')
  for (const name of ['Add node', 'Run test', 'Deploy…']) {
    await expect(guest.getByRole('button', { name, exact: true })).toBeDisabled()
  }
  await guest.getByRole('button', { name: 'Deploy…' }).hover()
  await expect(guest.getByRole('tooltip')).toHaveText(
    'Your role, viewer, cannot deploy agents. Ask a builder or an admin.',
  )
  await guest.keyboard.press('ControlOrMeta+s')

  await guest.getByRole('link', { name: /Approvals/ }).click()
  await expect(guest.getByRole('button', { name: 'Approve', exact: true })).toBeDisabled()
  await expect(guest.getByRole('link', { name: 'API keys' })).toHaveCount(0)
  await guest.goto('/settings/keys')
  await expect(guest.getByText('Your role, viewer, cannot manage API keys')).toBeVisible()
  expect(sent).toEqual([])
})

test('two tabs in two organizations each keep to their own, through a reload', async ({ page, context, api }) => {
  await page.goto('/agents')
  const second = await context.newPage()
  await second.goto('/agents')
  await runCommand(second, 'New organization')
  await second.getByLabel('Name').fill('Second Team')
  await second.keyboard.press('Enter')
  await expect(second.getByRole('button', { name: /Account:.*Second Team/ })).toBeVisible()
  await page.reload()

  for (const [tab, name] of [
    [page, 'only-first'],
    [second, 'only-second'],
  ]) {
    await tab.getByRole('button', { name: 'New agent' }).click()
    await tab.getByRole('dialog').getByRole('textbox').first().fill(name)
    await tab.keyboard.press('Enter')
    await expect(tab).toHaveURL(new RegExp(`/agents/${name}\\?org=`))
  }
  const made = (await api.call('GET', '/agents')).agents.filter(({ slug }) => slug.startsWith('only'))
  expect(made.map(({ slug }) => slug)).toEqual(['only-first'])

  // The live trace is an event stream, which names its organization in another way.
  await api.deploy({ format: 1, slug: 'only-first' })
  const run = await api.execute('only-first')
  await second.goto(`/runs/${run.id}?org=default`)
  await expect(second.getByRole('treeitem', { name: /only-first/ })).toBeVisible()
  await runCommand(second, 'Switch to Second Team')
  await expect(second.getByRole('link', { name: 'only-second' })).toBeVisible()
  await expect(second.getByRole('link', { name: 'only-first' })).toHaveCount(0)

  // An address made from a run's id names no organization.
  await second.goto(`/runs/${run.id}`)
  await expect(second.getByRole('treeitem', { name: /only-first/ })).toBeVisible()
  await expect(second).toHaveURL(`/runs/${run.id}?org=default`)
})

test('a key is limited to one agent and a rate', async ({ page, api }) => {
  await api.deploy(refund)
  await page.goto('/settings/keys')
  await page.getByRole('button', { name: 'New API key' }).click()
  await page.getByLabel('Name').fill('Shop')
  await choose(page.getByRole('combobox', { name: 'Agents' }), 'Chosen agents')
  await page.getByRole('checkbox', { name: 'refund', exact: true }).check()
  await page.getByLabel('Requests a minute').fill('50')
  await page.getByRole('button', { name: 'Create key' }).click()
  const [key] = (await page.getByRole('figure', { name: 'API key' }).innerText()).match(/skein_\w+/)
  await page.getByRole('button', { name: 'Done' }).click()
  await expect(page.getByRole('row', { name: 'Shop' })).toContainText(/refund.*50 a minute/)
  expect((await api.request('POST', '/agents/refund:execute', {}, key)).status).toBe(202)
  expect((await api.request('POST', '/agents/support-router:execute', {}, key)).status).toBe(403)
})

test('a person changes their password, and signs in with the new one', async ({ page, guest }) => {
  await page.goto('/agents')
  await runCommand(page, 'Change password')
  await page.getByLabel('Current password').fill(OWNER.password)
  await page.getByLabel('New password').fill(GUEST.password)
  await page.keyboard.press('Enter')
  await expect(page.getByText('Password changed')).toBeVisible()
  await guest.goto('/')
  await guest.getByLabel('Email').fill(OWNER.email)
  await guest.getByLabel('Password').fill(GUEST.password)
  await guest.keyboard.press('Enter')
  await expect(guest.getByRole('heading', { name: 'Agents' })).toBeVisible()
})

test('the policy keeps an inline script from running', async ({ browser, server }) => {
  // A page of its own, since a violation in a watched one fails the test.
  const page = await browser.newPage()
  await page.goto(server.url)
  const ran = await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' }))
    return 'ran' in window
  })
  expect(ran).toBe(false)
  await page.close()
})
