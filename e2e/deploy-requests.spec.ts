import { node, openAgent, saved } from './editor/canvas.ts'
import { inspectorOf } from './editor/inspector.ts'
import { expect, test } from './support/index.ts'
import { setUpSso, signInThroughProvider, test as ssoTest } from './support/sso.ts'

const EDITOR = { name: 'Editor', email: 'editor@example.com', password: 'the password of an editor' }
const refund = {
  format: 1,
  slug: 'refund',
  steps: [{ name: 'confirm', kind: 'approval', message: 'Refund it?' }],
}
const greeter = (greeting) => ({
  format: 1,
  slug: 'greeter',
  inputs: { name: { type: 'string' } },
  outputs: { text: `${greeting}, <<input.name>>` },
})

async function joinAsEditor(page, guest) {
  const invited = await page.request.post('/trpc/team.invite', { data: { role: 'editor' } })
  const { token } = (await invited.json()).result.data
  await expect(await guest.request.post('/trpc/auth.join', { data: { token, account: EDITOR } })).toBeOK()
}

async function addToMessage(editor, words) {
  await node(editor, 'confirm').click()
  const message = editor.getByRole('textbox', { name: 'Message' })
  await message.press('End')
  await message.pressSequentially(words)
  await saved(editor)
}

async function ask(editor, note) {
  await editor.getByRole('button', { name: 'Ask for a deploy…' }).click()
  const dialog = editor.getByRole('dialog')
  await dialog.getByLabel('Note').fill(note)
  await dialog.getByRole('button', { name: 'Ask for a deploy' }).click()
  await expect(dialog).toHaveCount(0)
}

const banner = (page) => page.getByRole('complementary', { name: 'Deploy request' })
const sidebarLink = (page) => page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name: /Reviews/ })

test('an editor asks, is turned down, asks again, and what was asked goes live', async ({ page, guest, api }) => {
  await api.deploy(refund)
  await joinAsEditor(page, guest)
  await openAgent(guest, 'refund')
  await addToMessage(guest, ' Now')
  await ask(guest, 'Make it urgent')
  await expect(banner(guest)).toContainText('You have asked for a deploy of refund. Make it urgent')

  await page.goto('/agents')
  await expect(sidebarLink(page)).toContainText('1')
  await sidebarLink(page).click()
  await page.getByRole('table', { name: 'Open requests' }).getByRole('link', { name: 'refund' }).click()
  await expect(page.getByText('This request has not been evaluated')).toBeVisible()
  await page.getByRole('button', { name: 'Reject…' }).click()
  await page.getByLabel('Comment').fill('Say please')
  await page.getByRole('dialog').getByRole('button', { name: 'Reject' }).click()
  await expect(page.getByText('Owner rejected the deploy request from Editor.')).toBeVisible()

  await openAgent(guest, 'refund')
  await expect(banner(guest)).toContainText('Owner rejected your deploy request. Say please')
  await banner(guest).getByRole('button', { name: 'Dismiss' }).click()
  await expect(banner(guest)).toHaveCount(0)
  await addToMessage(guest, ', please')
  await ask(guest, 'Politely')
  await addToMessage(guest, ' or else')

  await openAgent(page, 'refund')
  await banner(page).getByRole('link', { name: 'Review' }).click()
  const changes = page.getByRole('region', { name: 'Changes in refund' })
  await expect(changes).toContainText('please')
  await expect(changes).not.toContainText('or else')
  await expect(page.getByText('The draft of refund has been edited since')).toBeVisible()
  await page.getByRole('button', { name: 'Approve and deploy' }).click()
  await expect(page.getByText('and deployed refund r2')).toBeVisible()
  await page.goto('/agents/refund/revisions')
  await expect(page.getByRole('list', { name: 'History' })).toContainText('Asked by Editor, approved by Owner')
  expect({
    live: (await api.execute('refund')).waitingOn[0].message,
    draft: (await api.call('GET', '/agents/refund')).draft.steps[0].message,
  }).toEqual({ live: 'Refund it? Now, please', draft: 'Refund it? Now, please or else' })
})

test('a review evaluates the request itself, and tells of a deploy since', async ({ page, guest, api }) => {
  await api.deploy(greeter('Hi'))
  const cases = [{ input: { name: 'you' }, expected: { text: 'Hello, you' } }]
  await api.call('PUT', '/agents/greeter/datasets/golden', { cases })
  await api.call('PUT', '/agents/greeter/gate', { dataset: 'golden', minPassRate: 1 })
  await api.draft(greeter('Hello'))
  await joinAsEditor(page, guest)
  await openAgent(guest, 'greeter')
  await ask(guest, 'More formal')
  await banner(guest).getByRole('link', { name: 'Show' }).click()
  await expect(guest.getByRole('button', { name: 'Approve and deploy' })).toBeDisabled()
  await api.call('POST', '/agents:import', { agents: [greeter('Hey')], deploy: true, override: 'A quick fix' })

  await page.goto(guest.url())
  await expect(page.getByText('greeter was r1, and is now r2.')).toBeVisible()
  const row = page.getByRole('listitem', { name: 'golden of greeter' })
  const approve = page.getByRole('button', { name: 'Approve and deploy' })
  await expect(row).toContainText('have not been evaluated')
  await expect(approve).toBeDisabled()
  await row.getByRole('button', { name: 'Evaluate' }).click()
  await expect(row).toContainText('1 of 1 passed. What is live passed 0 of 1.')
  await approve.click()
  await expect(page.getByText('and deployed greeter r3')).toBeVisible()
  expect((await api.execute('greeter', { name: 'you' })).output).toEqual({ text: 'Hello, you' })
})

test('an editor is told of a canary, and approving what went live meanwhile claims no deploy', async ({
  page,
  guest,
  api,
}) => {
  await api.deploy(greeter('Hi'))
  await api.draft(greeter('Hey'))
  await api.call('POST', '/agents/greeter:canary', { percent: 20 })
  await api.draft(greeter('Hello'))
  await joinAsEditor(page, guest)
  await openAgent(guest, 'greeter')
  await guest.getByRole('button', { name: 'Ask for a deploy…' }).click()
  await expect(guest.getByRole('dialog')).toContainText('The canary r2 of greeter keeps its 20% of runs')
  await guest.getByRole('dialog').getByRole('button', { name: 'Ask for a deploy' }).click()
  await expect(banner(guest)).toBeVisible()

  await api.call('POST', '/agents/greeter:deploy', {})
  await openAgent(page, 'greeter')
  await banner(page).getByRole('link', { name: 'Review' }).click()
  await page.getByRole('button', { name: 'Approve', exact: true }).click()
  await expect(banner(guest)).toContainText('Owner approved your deploy request. All of it was live already.')
})

test('an editor renames an input in the drafts of its callers too, and asks for them together', async ({
  page,
  guest,
  api,
}) => {
  const greet = { name: 'greet', kind: 'subagent', agent: 'greeter', input: { name: 'you' } }
  await api.deploy(greeter('Hi'), { format: 1, slug: 'front', steps: [greet] })
  await joinAsEditor(page, guest)
  await openAgent(guest, 'greeter')
  const panel = inspectorOf(guest)
  await panel.select('Entry')
  await panel.rename('Name of input 1', 'person')
  await guest.getByRole('button', { name: 'Rename and deploy 2 agents' }).hover()
  await expect(guest.getByRole('tooltip')).toContainText('Your role, editor, cannot deploy agents.')
  await guest.getByRole('button', { name: 'Rename in drafts' }).click()
  await expect(guest.getByRole('dialog')).toHaveCount(0)

  await guest.getByRole('button', { name: 'Ask for a deploy…' }).click()
  await guest.getByRole('checkbox', { name: 'front' }).check()
  await guest.getByRole('dialog').getByRole('button', { name: 'Ask for a deploy' }).click()
  await expect(banner(guest)).toContainText('You have asked for a deploy of greeter, front.')
})

test('an editor is told why approvals, live runs and the dataset of a gate are closed', async ({
  page,
  guest,
  api,
}) => {
  await api.deploy(refund)
  await api.call('PUT', '/agents/refund/datasets/golden', { cases: [{ input: {}, expected: {} }] })
  await api.call('PUT', '/agents/refund/gate', { dataset: 'golden', minPassRate: 1 })
  const live = await api.execute('refund')
  await joinAsEditor(page, guest)

  await openAgent(guest, 'refund')
  await guest.getByRole('button', { name: 'Run test', exact: true }).click()
  await guest.getByRole('button', { name: 'Run', exact: true }).click()
  await expect(guest.getByText('Your role, editor, cannot decide approvals.')).toBeVisible()
  await expect(guest.getByRole('button', { name: 'Approve', exact: true })).toBeDisabled()
  await expect(guest.getByRole('button', { name: 'Cancel run' })).toBeEnabled()

  await guest.goto(`/runs/${live.id}`)
  await guest.getByRole('button', { name: 'Cancel run' }).hover()
  await expect(guest.getByRole('tooltip')).toContainText('cannot start, re-run or cancel live runs')

  await guest.goto('/agents/refund/evaluations')
  const importing = guest.getByRole('button', { name: 'Import', exact: true })
  await expect(importing).toBeDisabled()
  await importing.hover()
  await expect(guest.getByRole('tooltip')).toContainText('The gate of refund reads golden.')
  await expect(guest.getByRole('button', { name: 'Evaluate…' })).toBeEnabled()
})

ssoTest(
  'through single sign-on, an editor asks for a deploy and a builder approves it',
  async ({ page, guest, api, provider }) => {
    await api.deploy(refund)
    await setUpSso(page, provider, [
      { by: 'group', value: 'editors', role: 'editor' },
      { by: 'group', value: 'builders', role: 'builder' },
    ])
    await guest.goto('/agents/refund')
    await signInThroughProvider(guest, provider.add('editor@example.com', { name: 'Editor', groups: ['editors'] }))
    await addToMessage(guest, ' Now')
    await expect(guest.getByRole('button', { name: 'Deploy…', exact: true })).toHaveCount(0)
    await ask(guest, 'Make it urgent')
    expect((await api.call('GET', '/agents/refund')).deployed).toBe(1)

    await page.context().clearCookies()
    await page.goto('/agents')
    await signInThroughProvider(page, provider.add('builder@example.com', { name: 'Builder', groups: ['builders'] }))
    await expect(sidebarLink(page)).toContainText('1')
    await sidebarLink(page).click()
    await page.getByRole('link', { name: 'refund' }).click()
    await expect(page.getByRole('region', { name: 'Changes in refund' })).toContainText('Now')
    await page.getByRole('button', { name: 'Approve and deploy' }).click()
    await expect(page.getByText('and deployed refund r2')).toBeVisible()

    await expect(banner(guest)).toContainText('Builder approved your deploy request')
    expect((await api.execute('refund')).waitingOn[0].message).toBe('Refund it? Now')
    const { revisions } = await api.call('GET', '/agents/refund/revisions')
    expect(revisions[0]).toMatchObject({ revision: 2, askedBy: 'Editor', author: 'Builder' })
  },
)
