import { EditorView } from '@codemirror/view'
import { act, screen, waitFor, within } from '@testing-library/react'
import { expect, test } from 'vitest'
import { newOrg, openStudio } from '../support/studio.tsx'

const note = (name) => ({ name, kind: 'transform', value: { text: '<<input.q>>' } })
const flow = { format: 1, slug: 'flow', inputs: { q: { type: 'string' } }, steps: [note('transform'), note('other')] }

const button = (name) => screen.findByRole('button', { name })
const badge = () => screen.getByRole('status', { name: 'Draft' })
const saved = () => waitFor(() => expect(badge()).toHaveTextContent(/Saved|, saved/))

async function openEditor(org, search = '') {
  const studio = await openStudio(org.admin, `/agents/flow${search}`)
  await screen.findByRole('complementary', { name: 'Inspector' })
  const editor = await import('../../src/editor/draft/index.ts')
  const tests = await import('../../src/editor/test-run/store.ts')
  const { addStep, removeSteps } = await import('@skein/flow/edit')
  return {
    ...studio,
    editor,
    tests,
    setup: () => tests.setupOf(tests.useTestRun.getState()),
    add: (name) => act(() => editor.edit((document) => addStep(document, note(name)).document)),
    remove: (name) => act(() => editor.edit((document) => removeSteps(document, [name]))),
  }
}

async function orgWith(...agents) {
  const org = await newOrg()
  await org.deploy(...agents)
  return { ...org, draft: async (slug = 'flow') => (await org.admin.trpc.agents.get.query({ slug })).draft }
}

async function rename(user, from, to) {
  const input = await within(screen.getByRole('complementary', { name: 'Inspector' })).findByDisplayValue(from)
  await user.clear(input)
  await user.type(input, `${to}{Enter}`)
}

async function typeInYaml(text) {
  const view = EditorView.findFromDOM(await screen.findByRole('textbox', { name: 'Agent YAML' }))
  act(() => view.dispatch({ changes: { from: view.state.doc.length, insert: text } }))
}

test('a pin follows its step through a rename and an undo, and never goes to a new step of the same name', async () => {
  const { user, editor, tests, setup, add, remove } = await openEditor(await orgWith(flow), '?step=transform')
  act(() => tests.setPin('transform', { text: 'pinned' }))
  await rename(user, 'transform', 'shape')
  expect(await button('Unpin')).toBeVisible()
  act(editor.undo)
  expect(await screen.findByDisplayValue('transform')).toBeVisible()
  expect(setup().pins).toEqual({ transform: { text: 'pinned' } })

  remove('transform')
  add('transform')
  expect(setup().pins).toEqual({})
  act(editor.undo)
  act(editor.undo)
  expect(setup().pins).toEqual({ transform: { text: 'pinned' } })
})

test('after a reload, the last run is still that of a renamed step, and not of a new one with a deleted one’s name', async () => {
  const org = await orgWith(flow)
  const { user, tests, add, remove } = await openEditor(org, '?step=other')
  const { id } = await org.admin.trpc.runs.test.mutate({ agent: 'flow', input: { q: 'Why?' } })
  act(() => tests.showTestRun(id))
  await rename(user, 'other', 'shape')
  remove('transform')
  add('transform')
  await saved()

  const reloaded = await openEditor(org)
  const lastRun = reloaded.tests.useTestRun.getState
  await waitFor(() => expect(lastRun().results).toEqual({ shape: { text: 'Why?' } }))
  expect(Object.keys(lastRun().steps)).toEqual(['shape'])
})

test('the remembered test value follows a renamed input', async () => {
  const { user, tests, setup } = await openEditor(await orgWith(flow), '?step=$entry')
  act(() => tests.changeSetup({ input: { q: 'Why?' } }))
  await rename(user, 'q', 'question')
  await waitFor(() => expect(setup().input).toEqual({ question: 'Why?' }))
})

test('a pin and a test value follow a renamed field within them, and back', async () => {
  const inputs = { q: { type: 'array', items: { type: 'object', fields: { mail: { type: 'string' } } } } }
  const { user, editor, tests, setup } = await openEditor(await orgWith({ ...flow, inputs }), '?step=transform')
  const before = { pins: { transform: { text: 'pinned' } }, input: { q: [{ mail: 'a@example.com' }] } }
  act(() => tests.changeSetup(before))
  await rename(user, 'text', 'line')
  act(() => editor.setDocumentValue(['inputs', 'q', 'items', 'fields'], { email: { type: 'string' } }))
  expect(setup()).toMatchObject({ pins: { transform: { line: 'pinned' } }, input: { q: [{ email: 'a@example.com' }] } })
  act(editor.undo)
  act(editor.undo)
  expect(setup()).toMatchObject(before)
})

test('undo still works after a look at the Runs tab', async () => {
  const org = await orgWith(flow)
  const { user, add } = await openEditor(org)
  add('more')
  const tabs = within(screen.getByRole('navigation', { name: 'Agent' }))
  await user.click(tabs.getByRole('link', { name: 'Runs' }))
  await waitFor(async () => expect((await org.draft()).steps).toHaveLength(3))
  await user.click(tabs.getByRole('link', { name: 'Build' }))
  await user.click(await button('Undo'))
  await saved()
  expect((await org.draft()).steps).toHaveLength(2)
})

test('text that does not parse is not called saved, and returns in a new tab beside what was saved since', async () => {
  const org = await orgWith(flow)
  const { user } = await openEditor(org)
  await user.click(await button('Edit as YAML'))
  await typeInYaml('descr')
  expect(badge()).toHaveTextContent('Not saved')

  sessionStorage.clear()
  await org.admin.trpc.agents.saveDraft.mutate({ slug: 'flow', draft: { ...flow, name: 'Theirs' }, version: 1 })
  await openEditor(org)
  await screen.findByText('This text is not applied yet')
  await typeInYaml('iption: Mine')
  await saved()
  expect(await org.draft()).toMatchObject({ name: 'Theirs', description: 'Mine' })
  expect(Object.keys(localStorage).filter((key) => /yaml|unsaved/.test(key))).toEqual([])
})

test.each([
  ['the same agent', false, 'Unsaved'],
  ['a new agent with its slug', true, undefined],
])('unsaved edits and pins that the browser kept, opened in %s', async (_name, isReplaced, name) => {
  const org = await orgWith(flow)
  const { tests } = await openEditor(org)
  act(() => tests.setPin('other', { text: 'pinned' }))
  const { id: agentId, version } = await org.admin.trpc.agents.get.query({ slug: 'flow' })
  const unsaved = { agentId, base: { draft: flow, version }, draft: { ...flow, name: 'Unsaved' } }
  localStorage.setItem(`skein.unsaved/${org.slug}/flow/1.a`, JSON.stringify(unsaved))
  if (isReplaced) {
    await org.admin.trpc.agents.delete.mutate({ slug: 'flow' })
    await org.deploy(flow)
  }

  const { setup } = await openEditor(org)
  await waitFor(() => expect(Object.keys(localStorage).filter((key) => key.includes('unsaved'))).toEqual([]))
  await saved()
  expect({ name: (await org.draft()).name, isPinned: 'other' in setup().pins }).toEqual({ name, isPinned: !isReplaced })
})

test('an edit of an agent that was deleted says so, and is not called kept', async () => {
  const org = await orgWith(flow)
  const { user, add } = await openEditor(org)
  await org.admin.trpc.agents.delete.mutate({ slug: 'flow' })
  add('more')
  await user.hover(await within(badge()).findByText('Deleted elsewhere'))
  expect(await screen.findByRole('tooltip')).toHaveTextContent(/^This agent was deleted.*import it\.$/)
})

test('a tab does not overwrite what another has remembered for its tests', async () => {
  const org = await orgWith(flow)
  const { tests } = await openEditor(org)
  const stored = () => JSON.parse(localStorage.getItem('skein.test-runs'))
  const elsewhere = stored()
  elsewhere.state.setups[`${org.slug}/flow`].pins = { other: 1 }
  localStorage.setItem('skein.test-runs', JSON.stringify(elsewhere))
  act(() => tests.changeSetup({ sessionId: 'here' }))
  expect(stored().state.setups[`${org.slug}/flow`]).toMatchObject({ pins: { other: 1 }, sessionId: 'here' })
})

test('undo after a rename across agents offers the rename back, in the callers too', async () => {
  const caller = {
    format: 1,
    slug: 'caller',
    steps: [{ name: 'call', kind: 'subagent', agent: 'flow', input: { q: 'x' } }],
  }
  const org = await orgWith(flow, caller)
  const { user, editor } = await openEditor(org, '?step=$entry')
  act(() => editor.setDocumentValue(['name'], 'Earlier'))
  async function confirm(title) {
    const dialog = within(await screen.findByRole('dialog', { name: title }))
    await dialog.findByText('caller')
    await user.click(dialog.getByRole('button', { name: 'Rename in drafts' }))
    await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull())
  }
  await rename(user, 'q', 'question')
  await confirm('Rename the input q to question')

  await user.click(await button('Undo'))
  await confirm('Rename the input question to q')
  expect([await org.draft(), await org.draft('caller')]).toEqual([{ ...flow, name: 'Earlier' }, caller])
  await user.click(await button('Undo'))
  await saved()
  expect(await org.draft()).toEqual(flow)
})

test('a rename knows of a dataset and a caller that were made after the editor was opened', async () => {
  const org = await newOrg()
  await org.ok('POST', '/agents:import', { agents: [flow] })
  const { user } = await openEditor(org, '?step=$entry')
  const { queryClient } = await import('../../src/api/query-client.ts')
  const loaded = () => waitFor(() => expect(queryClient.isFetching()).toBe(0))
  await loaded()
  const call = { name: 'call', kind: 'subagent', agent: 'flow', input: { q: 'x' } }
  await org.ok('POST', '/agents:import', { agents: [{ format: 1, slug: 'caller', steps: [call] }] })
  await org.ok('PUT', '/agents/flow/datasets/golden', { cases: [{ input: { q: 'Why?' } }] })
  act(() => void dispatchEvent(new Event('focus')))
  await loaded()

  await rename(user, 'q', 'question')
  const dialog = await screen.findByRole('dialog', { name: 'Rename the input q to question' })
  await waitFor(() => expect(dialog).toHaveTextContent(/caller.*golden/))
})

test('a row keeps the focus and what is typed in it when another tab removes the row above', async () => {
  const withInputs = (...names) => ({ ...flow, inputs: Object.fromEntries(names.map((n) => [n, { type: 'string' }])) })
  const org = await orgWith(withInputs('first', 'second', 'third', 'q'))
  const { user, editor } = await openEditor(org, '?step=$entry')
  await user.type(await screen.findByDisplayValue('second'), '_ha')
  await org.ok('POST', '/agents:import', { agents: [withInputs('second', 'third', 'q')] })
  await act(editor.pullDraft)
  await user.keyboard('lf{Enter}')
  await waitFor(async () => expect(Object.keys((await org.draft()).inputs)).toEqual(['second_half', 'third', 'q']))
})

test('a save that lands after the editor was left shows on the next page', async () => {
  const org = await orgWith(flow)
  const { router, add } = await openEditor(org)
  let letSave
  const held = new Promise((resolve) => {
    letSave = resolve
  })
  const send = globalThis.fetch
  globalThis.fetch = (url, init) =>
    String(url).endsWith('saveDraft') ? held.then(() => send(url, init)) : send(url, init)
  add('late')
  await router.navigate({ to: '/' })
  const row = await screen.findByRole('row', { name: /flow/ })
  const { queryClient } = await import('../../src/api/query-client.ts')
  await waitFor(() => expect(queryClient.isFetching()).toBe(0))
  letSave()
  await within(row).findByText('Edited')
})
