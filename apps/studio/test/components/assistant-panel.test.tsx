import { documentToYaml } from '@skein/flow'
import { act, screen, waitFor, within } from '@testing-library/react'
import { expect, onTestFinished, test } from 'vitest'
import { scriptedModel } from '../../../../packages/connectors/test/support/scripted-model.ts'
import { caseOf, ECHO, findButton, withDataset } from '../support/datasets.ts'
import { newOrg, openStudio } from '../support/studio.tsx'

const LOUD = { ...ECHO, outputs: { label: '<<input.text | upper>>' } }
const writes = (document) => ({ calls: [['write_draft', { agent: 'echo', yaml: documentToYaml(document) }]] })
const DRAFTS_A_CASE = { calls: [['add_cases', { agent: 'echo', dataset: 'drafted', cases: [caseOf('hi')] }]] }
const DONE = { text: 'Done.' }

async function withDraft(draft = ECHO) {
  const org = await newOrg()
  await org.ok('POST', '/agents:import', { agents: [draft] })
  return org
}

/** An organization's only real model is the assistant's. */
async function addAssistant(org, ...replies) {
  const model = await scriptedModel(
    ({ messages }) => replies[messages.filter(({ role }) => role === 'assistant').length],
  )
  onTestFinished(model.close)
  await org.ok('PUT', '/models/clever', model.config)
}

const findField = () => screen.findByRole('textbox', { name: 'Request' })
const findPanel = () => screen.findByRole('tabpanel', { name: 'Assistant' })
const says = (text) => waitFor(async () => expect(await findPanel()).toHaveTextContent(text))
const savedDraft = async (org) => (await org.admin.trpc.agents.get.query({ slug: 'echo' })).draft
const datasetStatus = async (org) => (await org.api('GET', '/agents/echo/datasets/drafted')).status

async function openPanel(person) {
  const studio = await openStudio(person, '/agents/echo')
  await studio.user.click(await findButton('Assistant'))
  return studio
}

async function ask(org, request = 'Shout') {
  const studio = await openPanel(org.admin)
  await studio.user.type(await findField(), `${request}{Enter}`)
  return studio
}

async function editDraft(change) {
  const { edit } = await import('../../src/editor/draft/document.ts')
  act(() => edit(change))
}

test('says what to set up, and tells a role that cannot edit', async () => {
  const org = await withDraft()
  await openPanel(org.admin)
  await says('The assistant needs a real model')
  await openPanel(await org.member('viewer'))
  await says('The assistant is for those who may edit drafts')
  expect(screen.queryByRole('textbox', { name: 'Request' })).toBeNull()
})

test('a request that is refused stays in the field, also through a reload', async () => {
  const org = await withDraft()
  await addAssistant(org, DONE)
  const { user } = await openPanel(org.admin)
  const long = 'a'.repeat(20_001)
  await user.click(await findField())
  await user.paste(long)
  await user.keyboard('{Enter}')
  await says('at most 20,000 characters')
  await openStudio(org.admin, '/agents/echo')
  expect(await findField()).toHaveValue(long)
})

test.each([
  ['proposes no change', DONE],
  [/The assistant failed.*no such key/, { status: 401, message: 'no such key' }],
])('an ending with nothing to accept says %s', async (said, reply) => {
  const org = await withDraft()
  await addAssistant(org, reply)
  await ask(org)
  await says(said)
  expect(screen.queryByRole('button', { name: /Accept/ })).toBeNull()
  expect(await findField()).toHaveValue('')
})

test('Stop before any change leaves nothing to accept', async () => {
  const org = await withDraft()
  await addAssistant(org, new Promise(() => {}))
  const { user } = await ask(org)
  await user.click(await findButton('Stop'))
  await says('The assistant was stopped')
  expect(screen.queryByRole('button', { name: /Accept/ })).toBeNull()
})

test('drafted cases can be added although the draft is unchanged', async () => {
  const org = await withDraft()
  await addAssistant(org, DRAFTS_A_CASE, DONE)
  const { user } = await ask(org)
  const add = await findButton('Add 1 case')
  await says('Model-labelled')
  expect(await datasetStatus(org)).toBe(404)
  await user.click(add)
  await says('Describe this agent')
  expect(await datasetStatus(org)).toBe(200)
})

test('scorers alone can be added too', async () => {
  const org = await withDraft()
  const scorers = [{ type: 'equal', field: 'label' }]
  await addAssistant(org, { calls: [['add_cases', { agent: 'echo', dataset: 'drafted', cases: [], scorers }]] }, DONE)
  const { user } = await ask(org)
  await user.click(await findButton('Add 1 scorer'))
  await screen.findByText('Added 1 scorer to drafted')
  expect(await org.ok('GET', '/agents/echo/datasets/drafted')).toMatchObject({ scorers })
})

test('an editor accepts a proposal with its cases, and is led to them', async () => {
  const org = await withDraft()
  await addAssistant(org, writes(LOUD), DRAFTS_A_CASE, DONE)
  const { user } = await openPanel(await org.member('editor'))
  await user.type(await findField(), 'Shout{Enter}')
  await user.click(await findButton('Accept'))
  await screen.findByText('Added 1 case to drafted')
  expect(await savedDraft(org)).toEqual(LOUD)
  const toast = screen.getByText('Added 1 case to drafted').closest('li')
  act(() => within(toast).getByRole('button', { name: 'Show' }).click())
  await screen.findByRole('region', { name: 'Dataset drafted' })
})

test('a proposal can be accepted without its cases', async () => {
  const org = await withDraft()
  await addAssistant(org, writes(LOUD), DRAFTS_A_CASE, DONE)
  const { user } = await ask(org)
  await user.click(await screen.findByRole('checkbox', { name: 'Also add 1 case' }))
  await user.click(await findButton('Accept'))
  await says('Describe this agent')
  expect({ draft: await savedDraft(org), dataset: await datasetStatus(org) }).toEqual({ draft: LOUD, dataset: 404 })
})

test('once the draft has changed, new errors are told and the pass rate is of another draft', async () => {
  const { org } = await withDataset([caseOf('hi', 'HI')])
  const twice = { ...LOUD, outputs: { ...LOUD.outputs, again: '<<input.text>>' } }
  await addAssistant(org, writes(twice), DONE)
  await ask(org)
  await findButton('Accept')
  expect(within(await findPanel()).getByRole('region', { name: 'Pass rate' })).toHaveTextContent('0 → 1 of 1 pass')
  expect(await findPanel()).not.toHaveTextContent('another draft')

  await editDraft((document) => ({ ...document, inputs: {}, outputs: LOUD.outputs }))
  await says(/errors that neither had alone.*Outputs › again/)
  await says('This pass rate is of another draft')
  await findButton('Accept with errors')
})

test('nothing is accepted that the person has not seen', async () => {
  const org = await withDraft()
  await addAssistant(org, writes(LOUD), DONE)
  const { user } = await ask(org)
  const accept = await findButton('Accept')
  const theirs = { ...ECHO, outputs: { label: 'Theirs' } }
  await org.ok('POST', '/agents:import', { agents: [theirs] })
  await user.click(accept)
  await says('You and the assistant changed the same thing')
  expect(await savedDraft(org)).toEqual(theirs)
})

test('YAML that is not applied outlasts accepting, and merges once it is mended', async () => {
  const org = await withDraft()
  await addAssistant(org, writes(LOUD), DONE)
  const { user } = await ask(org)
  await findButton('Accept')
  const { typeYaml, useTypedYaml } = await import('../../src/editor/draft/typed-yaml.ts')
  const typed = `${documentToYaml(ECHO)}description: "Mine`
  act(() => typeYaml(typed))
  await user.click(await findButton('Accept'))
  await screen.findByText('This text is not applied yet')
  await waitFor(async () => expect(await savedDraft(org)).toEqual(LOUD))
  expect(useTypedYaml.getState().typed.text).toBe(typed)
  act(() => typeYaml(`${typed}"`))
  await waitFor(async () => expect(await savedDraft(org)).toEqual({ ...LOUD, description: 'Mine' }))
})
