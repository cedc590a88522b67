import { EditorView } from '@codemirror/view'
import { act, screen, waitFor, within } from '@testing-library/react'
import { expect, test } from 'vitest'
import { shopApi } from '../support/shop-api.ts'
import { newOrg, openStudio } from '../support/studio.tsx'

const shop = shopApi('http://127.0.0.1:1')
const flowOf = (steps, more = {}) => ({ format: 1, slug: 'flow', inputs: { id: { type: 'string' } }, steps, ...more })
const refund = (input) => ({ name: 'pay', kind: 'action', connection: 'shop', operation: 'createRefund', input })
const sound = { order: '<<input.id>>', body: { cents: 5 } }

// By label and text, since a query by role is slow on a page of this size.
const labelled = (name) => screen.findByLabelText(name, { selector: 'button, input, [contenteditable]' })

async function type(name, insert) {
  const view = EditorView.findFromDOM(await labelled(name))
  act(() => view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } }))
}

async function openEditor(agents, search = '', connection: object = shop) {
  const org = await newOrg()
  await org.ok('PUT', '/connections/shop', connection)
  await org.ok('POST', '/agents:import', { agents })
  const studio = await openStudio(org.admin, `/agents/flow${search}`)
  const inspector = within(await screen.findByLabelText('Inspector'))
  const editor = await import('../../src/editor/draft/index.ts')
  async function chooseOperation(text, button) {
    await studio.user.click(button ?? (await labelled('Operation')))
    await studio.user.keyboard(`${text}{Enter}`)
  }
  return { ...studio, org, inspector, editor, chooseOperation, step: () => editor.getDocument().steps[0] }
}

test('the form asks for what is required, lists the rest, and keeps what fits another operation', async () => {
  const { user, inspector, editor, step, chooseOperation } = await openEditor(
    [flowOf([refund({ order: '<<input.id>>', body: { reason: 'late', colour: 'red' } })])],
    '?step=pay',
  )
  expect(await labelled('body.cents')).toHaveAccessibleDescription('createRefund needs the input body.cents')
  expect(inspector.getByText('How much goes back')).toBeVisible()
  expect(await labelled('body.reason')).toHaveTextContent('late')
  expect(await labelled('colour')).toBeInvalid()
  await user.click(await labelled('Remove field colour'))
  await type('body.cents', '5')
  expect(step().input.body).toEqual({ reason: 'late', cents: 5 })

  await user.click(inspector.getByText('8 optional inputs of body'))
  await user.type(await labelled('Find an input of body'), 'town{Enter}')
  await type('body.address.city', 'Leeds')
  expect(step().input.body.address).toEqual({ city: 'Leeds' })
  // An emptied field stays, and leaves no empty object to be sent.
  await type('body.address.city', '')
  expect(await labelled('body.address.city')).toBeValid()
  await user.click(await labelled('Set body.tags'))
  await user.click(await labelled('Add an item to body.tags'))
  await type('body.tags[0]', '<<input.id>>')
  const filled = step()
  expect(filled.input.body).toEqual({ reason: 'late', cents: 5, tags: ['<<input.id>>'] })

  await chooseOperation('cancel')
  await waitFor(() => expect(step().operation).toBe('cancelOrder'))
  expect(step().input).toEqual({ order: '<<input.id>>', body: { reason: 'late' } })
  act(editor.undo)
  expect(step()).toEqual(filled)
})

test('a tool fixes some inputs and leaves the rest to the model, and a second of one operation gets another name', async () => {
  const blank = { kind: 'action', connection: '', operation: '' }
  const { user, inspector, step, chooseOperation } = await openEditor(
    [flowOf([{ name: 'ask', kind: 'llm', model: 'simulated', prompt: 'Help', tools: [blank, blank] }])],
    '?step=ask',
  )
  for (const [i, name] of ['create_refund', 'create_refund_2'].entries()) {
    await chooseOperation('refund', within(await screen.findByLabelText(`Tool ${i + 1}`)).getByLabelText('Operation'))
    await waitFor(() =>
      expect(step().tools[i]).toEqual({ ...blank, connection: 'shop', operation: 'createRefund', name }),
    )
  }
  const first = within(screen.getByLabelText('Tool 1'))
  await user.click(first.getByLabelText('Fix order'))
  await type('order', '<<input.id>>')
  expect(step().tools[0].input).toEqual({ order: '<<input.id>>' })
  expect(first.queryByLabelText('Fix order')).toBeNull()
  expect(first.getByLabelText('Fix body.cents')).toHaveTextContent('integer, required')
  expect(inspector.queryByText(/needs the input/)).toBeNull()
})

test('a tool that fixes one recipient of a mail leaves the model none, and the author may still set them', async () => {
  const tools = [{ kind: 'action', connection: 'shop', operation: 'send', input: { bcc: 'a@example.com', text: 'Hi' } }]
  const { user, inspector } = await openEditor(
    [flowOf([{ name: 'ask', kind: 'llm', model: 'simulated', prompt: 'Help', tools }])],
    '?step=ask',
    { kind: 'smtp', url: 'smtp://127.0.0.1:1', from: 'shop@example.com' },
  )
  expect(await inspector.findByLabelText('The model gives 2 inputs')).toHaveTextContent(/^subject.*attachments/)
  expect(await inspector.findByText(/send needs the input to/)).toBeVisible()
  await user.click(inspector.getByText('The model cannot give 3 inputs'))
  await user.click(await labelled('Set to'))
  await type('to', 'team@example.com')
  await waitFor(() => expect(inspector.queryByText(/needs the input/)).toBeNull())
})

test('only the types that the draft reaches are loaded, nothing is claimed without them, and they follow a change', async () => {
  const payer = { ...flowOf([refund(sound)], { outputs: { paid: '<<step.pay.body>>' } }), slug: 'payer' }
  const { org, editor, refresh } = await openEditor([payer, flowOf([])])
  const loaded = () => Object.keys(editor.getCatalog().connections.shop.operations)
  expect(await screen.findByText('No problems')).toBeVisible()
  expect(loaded()).toEqual([])

  const { fetch } = globalThis
  const refusal = { error: { message: 'Not now.', code: -32603, data: { httpStatus: 500 } } }
  globalThis.fetch = async (url, init) =>
    String(url).includes('connections.known') ? Response.json(refusal, { status: 500 }) : fetch(url, init)
  const call = { name: 'sub', kind: 'subagent', agent: 'payer', input: { id: 'a' } }
  act(() => editor.edit(() => flowOf([call], { outputs: { cents: '<<step.sub.paid.cents>>' } })))
  expect(screen.getByText('Checking…')).toBeVisible()
  expect(await screen.findByText('Not fully checked')).toBeVisible()

  globalThis.fetch = fetch
  await act(refresh)
  expect(await screen.findByText('No problems')).toBeVisible()
  expect(loaded()).toEqual(['createRefund'])

  await org.ok('PUT', '/connections/shop', JSON.parse(JSON.stringify(shop).replaceAll('cents', 'pence')))
  await act(refresh)
  expect(await screen.findByText('1 problem')).toHaveTextContent('1 problem')
  expect(editor.getChecked().problems[0].message).toContain('has no field cents')
})

test('the picker offers a database as an SQL step, and says where to add an API', async () => {
  const { user, step } = await openEditor([flowOf([])], '', { kind: 'postgres', url: 'postgres://127.0.0.1:1/shop' })
  await user.click(await screen.findByText('Add node'))
  await user.keyboard('giraffe')
  expect(await screen.findByText('add a connection')).toHaveProperty('pathname', '/settings/connections')
  await user.clear(screen.getByPlaceholderText('Add a node'))
  await user.keyboard('shop{Enter}')
  expect(step()).toMatchObject({ name: 'query_shop', kind: 'sql', connection: 'shop' })
})

test('a rename reaches the nested input of a caller’s action', async () => {
  const sub = { name: 'sub', kind: 'subagent', agent: 'flow', input: { id: 'a' } }
  const caller = { ...flowOf([sub, refund({ order: 'a', body: { cents: '<<step.sub.due>>' } })]), slug: 'caller' }
  const { user, org } = await openEditor([flowOf([], { outputs: { due: 5 } }), caller])
  const { openRefactoring } = await import('../../src/editor/refactor/open.ts')
  act(() => openRefactoring({ rename: { side: 'output', from: 'due', to: 'owed' } }))
  await screen.findByText('Rewrites pay.')
  await user.click(screen.getByText('Rename in drafts'))
  await screen.findByText('Renamed due to owed.')
  const { draft } = await org.admin.trpc.agents.get.query({ slug: 'caller' })
  expect(draft.steps[1].input.body).toEqual({ cents: '<<step.sub.owed>>' })
})

test('the picker puts an operation above an agent that only mentions the word, and under one that is named so', async () => {
  const { user, org } = await openEditor([flowOf([])])
  await org.deploy(flowOf([], { slug: 'billing', description: 'Decides on a refund' }))
  await org.deploy(flowOf([], { slug: 'refunder' }))
  await act((await import('../../src/api/refresh.ts')).refreshPage)
  await user.click(await screen.findByText('Add node'))
  await user.keyboard('refund')
  await screen.findByText('Create a refund')
  await waitFor(() => {
    const labels = [...document.querySelectorAll('[role=option] .font-medium')].map((row) => row.textContent)
    expect(labels.slice(0, 3)).toEqual(['refunder', 'Create a refund', 'billing'])
  })
})

test('a wire that fits only optional inputs asks which one', async () => {
  const { user, step } = await openEditor([flowOf([refund({ ...sound, order: 'a' })])])
  const { wire } = await import('../../src/editor/canvas/gestures/wiring.ts')
  act(() => wire({ node: '$entry', field: 'id' }, { node: 'pay' }))
  await user.type(await screen.findByPlaceholderText('Find the input of pay for id'), 'town{Enter}')
  expect(step().input.body).toEqual({ cents: 5, address: { city: '<<input.id>>' } })
})

test('the YAML view underlines a problem at its key or its reference', async () => {
  const input = { order: 'No. <<input.di>>', body: { cents: 5, resaon: 'late' } }
  const { user } = await openEditor([flowOf([refund(input)])])
  await user.click(await screen.findByRole('button', { name: /YAML/ }))
  await waitFor(() => {
    const marked = [...document.querySelectorAll('.cm-lintRange-error')].map((mark) => mark.textContent)
    expect(marked).toEqual([expect.stringContaining('di'), 'resaon'])
  })
})
