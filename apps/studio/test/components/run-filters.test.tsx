import { createHmac } from 'node:crypto'
import { act, fireEvent, screen, waitFor, within } from '@testing-library/react'
import { afterEach, expect, test, vi } from 'vitest'
import { newOrg, openStudio } from '../support/studio.tsx'

afterEach(() => vi.useRealTimers())

const desk = { format: 1, slug: 'desk', inputs: { text: { type: 'string' } } }

const inputs = () =>
  within(screen.getByRole('table', { name: 'Runs' }))
    .queryAllByText(/^from /)
    .map((cell) => cell.textContent)
const shows = (...texts) => waitFor(() => expect(inputs()).toEqual(texts))

async function deliver(org, name) {
  const { path, secret } = await org.ok('PUT', `/agents/desk/triggers/${name}`, {
    kind: 'webhook',
    signature: 'x-hub-signature-256',
  })
  const body = JSON.stringify({ text: `from ${name}` })
  const signature = `sha256=${createHmac('sha256', secret).update(body).digest('hex')}`
  await org.ok('POST', path, body, { 'x-hub-signature-256': signature, 'x-github-delivery': name })
}

test("a trigger's row leads to its runs, and the filters find any trigger's", async () => {
  const org = await newOrg()
  await org.deploy(desk)
  await org.ok('POST', '/agents/desk:execute', { input: { text: 'from the API' } })
  await deliver(org, 'shop')
  await deliver(org, 'mail')
  const { user } = await openStudio(await org.member('viewer'), '/agents/desk/triggers')
  await user.click(await screen.findByRole('link', { name: 'All runs of shop' }))
  await shows('from shop')
  expect(screen.getByRole('combobox', { name: 'Trigger' })).toHaveTextContent('shop')

  await user.click(screen.getByRole('combobox', { name: 'Source' }))
  await user.click(await screen.findByRole('option', { name: 'Triggers' }))
  await shows('from mail', 'from shop')
})

test("Last hour goes by the server's clock, whatever the time in the browser", async () => {
  const org = await newOrg()
  await org.deploy(desk)
  await org.ok('POST', '/agents/desk:execute', { input: { text: 'from the API' } })
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 2 * 3_600_000, shouldAdvanceTime: true })
  await openStudio(org.admin, '/runs?time=1h')
  await shows('from the API')
})

test('a new run does not slide under the pointer, and shows once the pointer rests', async () => {
  const org = await newOrg()
  await org.deploy(desk)
  const run = (text) => org.ok('POST', '/agents/desk:execute', { input: { text } })
  await run('from before')
  const { user, refresh } = await openStudio(org.admin, '/runs')
  await shows('from before')
  // On a clock that stands still, this move never comes to rest.
  vi.useFakeTimers()
  fireEvent.pointerMove(screen.getByText('from before'))
  vi.useRealTimers()
  await run('from now')
  await act(() => refresh().then(() => new Promise((resolve) => setTimeout(resolve))))
  expect(inputs()).toEqual(['from before'])
  await user.hover(screen.getByText('from before'))
  await shows('from now', 'from before')
})

test('an address with a trigger and no agent says what is missing', async () => {
  await openStudio((await newOrg()).admin, '/runs?trigger=shop')
  expect(await screen.findByText('Choose the agent whose trigger it is')).toBeVisible()
})

test('a parked run says in the list what it waits for', async () => {
  const org = await newOrg()
  const steps = [{ name: 'paid', kind: 'wait', event: 'invoice-<<input.text>>', until: '2099-06-15' }]
  await org.deploy({ ...desk, steps })
  await org.ok('POST', '/agents/desk:execute', { input: { text: '7' } })
  await openStudio(org.admin, '/runs')
  expect(await screen.findByText(/^Waits for the event invoice-7 until .*2099/)).toBeVisible()
})
