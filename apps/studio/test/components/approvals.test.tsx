import { screen, waitFor, within } from '@testing-library/react'
import { expect, onTestFinished, test } from 'vitest'
import { addSlack } from '../../../server/test/support/approval-links.ts'
import { service } from '../../../server/test/support/runs.ts'
import { newOrg, openStudio } from '../support/studio.tsx'

async function refunds(settings = {}) {
  const org = await newOrg()
  const step = {
    name: 'ask',
    kind: 'approval',
    message: 'Refund <<input.amount>>?',
    data: { amount: '<<input.amount>>' },
  }
  await org.deploy({
    format: 1,
    slug: 'refund',
    inputs: { amount: { type: 'number' } },
    steps: [{ ...step, ...settings }],
  })
  const ask = (amount, more = {}) => org.ok('POST', '/agents/refund:execute', { input: { amount }, ...more })
  return { org, ask }
}

const cards = () => screen.getAllByRole('article').map((card) => card.getAttribute('aria-label'))
const card = (amount) => screen.findByRole('article', { name: `Refund ${amount}?` })

async function setAmount(user, of, to) {
  const field = within(await card(of)).getByLabelText(/amount/)
  await user.clear(field)
  await user.type(field, to)
}

test('arrivals wait to be asked for, and an edit survives a page of them and a look at History', async () => {
  const { org, ask } = await refunds()
  await ask(12)
  const { user, refresh } = await openStudio(org.admin, '/approvals')
  await setAmount(user, 12, '10')
  for (let amount = 88_888; amount < 88_908; amount++) await ask(amount)
  await refresh()

  await screen.findByRole('button', { name: 'Show 20+ new' })
  expect(cards()).toEqual(['Refund 12?'])
  expect(screen.getByLabelText(/amount/)).toHaveValue('10')

  await user.click(screen.getByRole('tab', { name: 'History' }))
  await screen.findByText('No decisions yet')
  await user.click(screen.getByRole('tab', { name: 'Pending' }))
  await user.click(await screen.findByText('Show more'))
  expect(within(await card(12)).getByLabelText(/amount/)).toHaveValue('10')
})

test('a card that is decided here, decided elsewhere or withdrawn stays in its place and says so', async () => {
  const { org, ask } = await refunds()
  const [cancelled, theirs] = [await ask(1), await ask(2), await ask(3), await ask(4)]
  const { user, refresh } = await openStudio(org.admin, '/approvals')
  await user.click(within(await card(4)).getByRole('button', { name: 'Approve' }))
  const colleague = await org.member('approver')
  await colleague.trpc.approvals.decide.mutate({ id: theirs.waitingOn[0].id, approved: false })
  await org.ok('POST', `/runs/${cancelled.id}:cancel`)
  await refresh()

  for (const [amount, outcome] of [
    [4, 'Approved by admin'],
    [2, 'Rejected by approver'],
    [1, 'Withdrawn'],
  ]) {
    await waitFor(async () => expect(await card(amount)).toHaveTextContent(outcome))
  }
  expect(cards()).toEqual(['Refund 4?', 'Refund 3?', 'Refund 2?', 'Refund 1?'])
  expect(screen.getAllByRole('button', { name: 'Approve' })).toHaveLength(1)

  await user.click(await screen.findByRole('button', { name: 'Clear 3 settled' }))
  expect(cards()).toEqual(['Refund 3?'])
})

test('a card names its session, and History tells what was asked from what was approved', async () => {
  const { org, ask } = await refunds()
  await ask(500, { sessionId: 'customer-7' })
  const { user } = await openStudio(org.admin, '/approvals')
  expect(await screen.findByRole('link', { name: 'customer-7' })).toHaveAttribute(
    'href',
    expect.stringContaining('session=customer-7'),
  )
  await setAmount(user, 500, '50')
  await user.click(screen.getByRole('button', { name: 'Approve with edits' }))
  await screen.findByText('Approved with edits')

  await openStudio(org.admin, '/approvals?tab=settled')
  expect(await card(500)).toHaveTextContent(
    /Approved with edits.*amount changed from 500 to 50.*Approved data ?amount ?50$/,
  )
})

test('a card that expires on screen stays, and says so', async () => {
  const { org, ask } = await refunds({ expiresInMs: 8000 })
  const { refresh } = await openStudio(org.admin, '/approvals')
  await screen.findByText('Nothing waits for you')
  await ask(12)
  await refresh()
  const shown = await card(12)
  await waitFor(() => expect(shown).toHaveTextContent('Expired'), { timeout: 60_000 })
  expect(shown).toBeVisible()
})

test("on a run's page, an approval that a colleague decides stays, and the next one waits to be asked for", async () => {
  const { org } = await refunds()
  const each = { name: 'pay', kind: 'subagent', agent: 'refund', input: { amount: '<<item>>' } }
  await org.deploy({ format: 1, slug: 'batch', steps: [{ ...each, forEach: { in: [12, 88] } }] })
  const run = await org.ok('POST', '/agents/batch:execute', {})
  const { user } = await openStudio(org.admin, `/runs/${run.id}`)
  await screen.findByRole('button', { name: 'Approve' })
  const panel = () => screen.getByRole('region', { name: 'Span ask' })
  const { items } = await org.admin.trpc.approvals.list.query({ runId: run.id })
  const [shown, other] = panel().textContent.includes(items[0].message) ? items : items.toReversed()

  await org.admin.trpc.approvals.decide.mutate({ id: shown.id, approved: false })
  const next = await screen.findByRole('button', { name: 'Show the next approval' })
  expect(panel()).toHaveTextContent(shown.message)
  expect(screen.queryByRole('button', { name: 'Approve' })).toBeNull()
  await user.click(next)
  await screen.findByRole('button', { name: 'Approve' })
  expect(panel()).toHaveTextContent(other.message)
})

test('a card says why its link was not delivered, and sends it again', async () => {
  const org = await newOrg()
  const slack = await addSlack(org, (_post, nth) => (nth === 0 ? { ok: false, error: 'not_in_channel' } : undefined))
  onTestFinished(slack.close)
  const ask = { name: 'ask', kind: 'approval', message: 'Refund 5?', notify: [{ connection: slack.name, to: 'C1' }] }
  await org.deploy({ format: 1, slug: 'refund', steps: [ask] })
  await org.ok('POST', '/agents/refund:execute')
  const { user } = await openStudio(org.admin, '/approvals')
  const list = within(await within(await card(5)).findByRole('list', { name: 'Notifications' }))
  await list.findByText(/Invite the app to the channel/)
  await user.click(list.getByRole('button', { name: 'Send again' }))
  await list.findByText('Sent')
  expect(list.queryByText(/Invite the app/)).toBeNull()
})

test('a call that is held shows what it would send, and offers no edit', async () => {
  const [org, served] = [await newOrg(), await service()]
  const send = { name: 'send', kind: 'http', method: 'POST', url: served.url, body: { amount: 12 } }
  await org.deploy({ format: 1, slug: 'pay', steps: [send] })
  const call = {
    jsonrpc: '2.0',
    id: 1,
    method: 'tools/call',
    params: { name: 'test_draft', arguments: { agent: 'pay', askPerson: true } },
  }
  const headers = { 'content-type': 'application/json', accept: 'application/json, text/event-stream' }
  await (await org.raw('POST', '/mcp/builder', JSON.stringify(call), headers)).text()

  const { user } = await openStudio(org.admin, '/approvals')
  const held = await screen.findByRole('article', { name: /^Really make the call "POST/ })
  expect(held).toHaveTextContent(/amount.*12/)
  expect(within(held).getAllByRole('textbox')).toEqual([within(held).getByLabelText('Comment')])
  await user.click(within(held).getByRole('button', { name: 'Approve' }))
  await served.arrived(1)
})
