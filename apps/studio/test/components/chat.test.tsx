import { fireEvent, screen, waitFor, within } from '@testing-library/react'
import { expect, test } from 'vitest'
import { newOrg, openStudio } from '../support/studio.tsx'

const CHAT = '/agents/helper?panel=chat'

const helper = (source) => ({
  format: 1,
  slug: 'helper',
  inputs: { message: { type: 'string' } },
  steps: [
    { name: 'keep', kind: 'state', op: 'set', key: 'last', value: '<<input.message>>' },
    { name: 'reply', kind: 'code', source, output: { text: { type: 'string' } } },
  ],
  outputs: { answer: '<<step.reply.text>>' },
})
const ANSWERS = helper('return { text: "At your service" }')
const answer = () => screen.findByRole('article', { name: 'Answer' })

async function chatWith(org, document, expected) {
  await org.ok('POST', '/agents:import', { agents: [document] })
  const tab = await openStudio(org.admin, CHAT)
  await tab.user.type(await screen.findByRole('textbox', { name: 'Message' }), 'Hello{Enter}')
  await waitFor(async () => expect(await answer()).toHaveTextContent(expected))
  return tab
}

test("a retry that succeeds takes the failed answer's place, also after a reload", async () => {
  const org = await newOrg()
  const { user } = await chatWith(org, helper('throw new Error("Broken")'), 'Failed')
  await org.ok('POST', '/agents:import', { agents: [ANSWERS] })
  await user.click(await screen.findByRole('button', { name: /^(Retry|Re-run)/ }))
  const start = await screen.findByRole('button', { name: 'Start the run' })
  await waitFor(() => expect(start).not.toHaveAttribute('aria-disabled'))
  await user.click(start)
  await waitFor(async () => expect(await answer()).toHaveTextContent('At your service'))
  expect(await answer()).not.toHaveTextContent('Failed')
  expect(screen.queryByText('The trace of each answer shows here.')).toBeNull()

  await openStudio(org.admin, CHAT)
  await waitFor(async () => expect(await answer()).toHaveTextContent('At your service'))
})

test('two quick presses of Enter send one message', async () => {
  const org = await newOrg()
  await org.ok('POST', '/agents:import', { agents: [ANSWERS] })
  const { user } = await openStudio(org.admin, CHAT)
  const message = await screen.findByRole('textbox', { name: 'Message' })
  await user.type(message, 'Hello')
  fireEvent.keyDown(message, { key: 'Enter' })
  fireEvent.keyDown(message, { key: 'Enter' })
  await waitFor(async () => expect(await answer()).toHaveTextContent('At your service'))
  expect((await org.admin.trpc.runs.list.query({ agent: 'helper' })).items).toHaveLength(1)
})

test('a message keeps the turns that another tab has added to the chat', async () => {
  const org = await newOrg()
  const { user } = await chatWith(org, ANSWERS, 'At your service')
  const key = Object.keys(localStorage).find((name) => name.startsWith('skein.test-runs'))
  const stored = JSON.parse(localStorage.getItem(key))
  const [{ chat }] = Object.values(stored.state.setups)
  const input = { message: 'From the other tab' }
  const { id } = await org.admin.trpc.runs.test.mutate({ agent: 'helper', input, sessionId: chat.sessionId })
  chat.turns.push({ runId: id, text: input.message })
  localStorage.setItem(key, JSON.stringify(stored))

  await user.type(screen.getByRole('textbox', { name: 'Message' }), 'Goodbye{Enter}')
  await waitFor(() => expect(screen.getByRole('log')).toHaveTextContent(/Hello.*From the other tab.*Goodbye/))
})

test("the next person on the browser gets an empty chat, and the first one's is still theirs", async () => {
  const org = await newOrg()
  await chatWith(org, ANSWERS, 'At your service')
  await openStudio(await org.member('builder'), CHAT)
  expect(await screen.findByText('Chat with the draft')).toBeVisible()
  await openStudio(org.admin, CHAT)
  expect(await within(await screen.findByRole('log')).findByText('Hello')).toBeVisible()
})

test('a chat that an earlier release stored is not handed to whoever signs in first', async () => {
  const org = await newOrg()
  await org.ok('POST', '/agents:import', { agents: [ANSWERS] })
  const sessionId = 'chat-old'
  const { id } = await org.admin.trpc.runs.test.mutate({ agent: 'helper', input: { message: 'Hello' }, sessionId })
  const chat = { sessionId, turns: [{ runId: id, text: 'Hello' }] }
  const setups = { [`${org.slug}/helper`]: { input: null, sessionId: '', pins: {}, runId: id, chat } }
  localStorage.setItem('skein.test-runs', JSON.stringify({ state: { setups }, version: 0 }))

  const { user } = await openStudio(await org.member('builder'), CHAT)
  expect(await screen.findByRole('log')).toBeEmptyDOMElement()
  await user.click(screen.getByRole('button', { name: /Open the chat that someone left/ }))
  expect(within(screen.getByRole('log')).getByText('Hello')).toBeVisible()
})

test('the Memory tab shows a test chat, or points to it if deployed revisions keep something too', async () => {
  const org = await newOrg()
  await chatWith(org, ANSWERS, 'At your service')
  await openStudio(org.admin, '/agents/helper/memory')
  expect(await screen.findByRole('button', { name: /^chat-/ })).toBeVisible()

  await org.deploy(ANSWERS)
  const execute = () => org.ok('POST', '/agents/helper:execute', { input: { message: 'Live' } })
  await execute()
  const { user } = await openStudio(org.admin, '/agents/helper/memory')
  expect(await screen.findByText('Test runs and test chats keep 1 conversation and 1 key of state.')).toBeVisible()

  await user.click(await screen.findByRole('button', { name: 'Delete all state' }))
  await execute()
  await user.click(await screen.findByRole('button', { name: 'Delete' }))
  expect(await screen.findByText(/The state was changed after you loaded it/)).toBeVisible()
  await user.click(screen.getByRole('button', { name: 'Delete anyway' }))
  expect(await screen.findByText(/No state yet/)).toBeVisible()
  await user.click(screen.getByRole('button', { name: 'Show' }))
  expect(await screen.findByText('"Hello"')).toBeVisible()
})
