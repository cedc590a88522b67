import { File } from 'node:buffer'
import { screen, waitFor, within } from '@testing-library/react'
import { expect, test } from 'vitest'
import { caseOf, choose, ECHO, findButton, findDialog, KEY, PAGE, withDataset } from '../support/datasets.ts'
import { openStudio } from '../support/studio.tsx'

const CASES = [caseOf('a'), caseOf('b'), caseOf('c')]
const STALE = /was changed after you loaded it/
const closed = () => waitFor(() => expect(screen.queryByRole('dialog')).toBeNull())

test('a double click removes one case, and Undo puts it back where it was', async () => {
  const { org, stored } = await withDataset(CASES)
  const { user } = await openStudio(org.admin, PAGE)
  await user.dblClick(await findButton('Remove case 1'))
  const undo = await findButton('Undo')
  expect((await stored()).cases).toEqual(CASES.slice(1))
  await user.click(undo)
  await waitFor(async () => expect((await stored()).cases).toEqual(CASES))
})

test("a model's cases among a person's are marked, and stay so after an undo", async () => {
  const mixed = [caseOf('a'), { ...caseOf('b'), modelLabelled: true }]
  const { org, stored } = await withDataset(mixed)
  const { user } = await openStudio(org.admin, PAGE)
  expect(await screen.findByText('1 case model-labelled')).toBeVisible()
  const marked = (await screen.findByText('Model-labelled')).closest('tr')
  await user.click(within(marked).getByRole('button', { name: 'Remove case 2' }))
  await user.click(await findButton('Undo'))
  await waitFor(async () => expect((await stored()).cases).toEqual(mixed))
})

test("a cell that was being edited does not overwrite a colleague's edit that arrived meanwhile", async () => {
  const { org, put, stored } = await withDataset(CASES)
  const { user, refresh } = await openStudio(org.admin, PAGE)
  await user.click(await findButton('a: expected label of case 1'))
  await put(CASES.with(0, caseOf('other', 'theirs')))
  await refresh()
  await findButton('other: text of case 1')
  await user.keyboard('mine{Enter}')
  expect(await screen.findByText(STALE)).toBeVisible()
  expect(screen.getByRole('textbox', { name: 'expected label of case 1' })).toHaveValue('mine')
  expect((await stored()).cases[0]).toEqual(caseOf('other', 'theirs'))
})

test('edits of one case in quick turn, in a cell, another and the dialog, are all kept', async () => {
  const { org, stored } = await withDataset(CASES)
  const { user } = await openStudio(org.admin, PAGE)
  await user.click(await findButton('a: text of case 1'))
  let release
  const send = fetch
  const held = new Promise((resolve) => {
    release = resolve
  })
  globalThis.fetch = (...request) => held.then(() => send(...request))
  await user.keyboard('first')
  await user.click(await findButton('a: expected label of case 1'))
  await user.keyboard('second')
  await user.click(await findButton('Edit case 1'))
  release()
  const dialog = await findDialog()
  await user.click(dialog.getByRole('button', { name: /Effects, approvals/ }))
  await user.type(dialog.getByLabelText('calls'), '{{"send":false}')
  await user.click(dialog.getByRole('button', { name: 'Save' }))
  await closed()
  expect((await stored()).cases[0]).toEqual({ ...caseOf('first', 'second'), calls: { send: false } })
})

test('a case that a colleague changed is not saved over, and what was typed can be added instead', async () => {
  const { org, put, stored } = await withDataset([caseOf('a')])
  const { user } = await openStudio(org.admin, PAGE)
  await user.click(await findButton('Edit case 1'))
  const dialog = await findDialog()
  await user.type(dialog.getByLabelText('label'), ' mine')
  await put([caseOf('a', 'theirs')])
  await user.click(dialog.getByRole('button', { name: 'Save' }))
  expect(await dialog.findByText(STALE)).toBeVisible()
  await user.click(dialog.getByRole('button', { name: 'Add case' }))
  await closed()
  expect((await stored()).cases).toEqual([caseOf('a', 'theirs'), caseOf('a', 'a mine')])
})

test('the value of a lost output is shown, kept by a save, and moved in one case or in all', async () => {
  const { org, draft, stored } = await withDataset(CASES)
  await draft({ ...ECHO, outputs: { category: '<<input.text>>' } })
  const { user } = await openStudio(org.admin, PAGE)
  expect(await screen.findByRole('columnheader', { name: 'Expected label (no such output)' })).toBeVisible()
  expect(await findButton('b: expected label of case 2')).toBeVisible()
  async function edit(act) {
    await user.click(await findButton('Edit case 1'))
    const dialog = await findDialog()
    await act(dialog, within(dialog.getByRole('group', { name: 'label' })))
    await user.click(dialog.getByRole('button', { name: 'Save' }))
    await closed()
    return (await stored()).cases[0]
  }

  expect(await edit((dialog) => user.type(dialog.getByLabelText('text'), '!'))).toEqual(caseOf('a!', 'a'))
  const moved = await edit(async (_, card) => {
    expect(card.getByText('No such output')).toBeVisible()
    await user.click(card.getByRole('button', { name: 'Move to…' }))
    await user.click(await screen.findByRole('menuitem', { name: 'category' }))
    await waitFor(() => expect(screen.getByLabelText('category')).toHaveValue('a'))
  })
  expect(moved.expected).toEqual({ category: 'a' })

  await user.click(await findButton('Move or remove…'))
  await choose(user, (await findDialog()).getByRole('combobox'), 'Move to category')
  await user.click(await findButton('Move the values'))
  await closed()
  expect((await stored()).cases.map(({ expected }) => expected)).toEqual(
    ['a', 'b', 'c'].map((category) => ({ category })),
  )
  expect(screen.queryByText(/no such output/)).toBeNull()
})

test('a value inside an input that has lost that field is shown, and removed only on purpose', async () => {
  const { org, draft, put, stored } = await withDataset(CASES)
  await draft({ ...ECHO, inputs: { ...ECHO.inputs, user: { type: 'object', fields: { name: { type: 'string' } } } } })
  await put([{ input: { text: 'a', user: { name: 'n', city: 'Oslo' } }, expected: {} }])
  const { user } = await openStudio(org.admin, PAGE)
  await user.click(await findButton('Edit case 1'))
  const card = within((await findDialog()).getByRole('group', { name: 'user.city' }))
  expect(card.getByText('Oslo')).toBeVisible()
  await user.click(card.getByRole('button', { name: 'Remove' }))
  await user.click(await findButton('Save'))
  await closed()
  expect((await stored()).cases[0].input.user).toEqual({ name: 'n' })
})

test("adding a scorer, and undoing a removal, keep a colleague's scorers", async () => {
  const time = { type: 'time', maxMs: 1000 }
  const cost = { type: 'cost', maxUsd: 1 }
  const { org, theirs, stored } = await withDataset(CASES, { scorers: [time] })
  const { user } = await openStudio(org.admin, `${PAGE}?tab=scorers`)
  await user.click(await findButton('Remove the scorer of the run'))
  const undo = within((await screen.findByText('Removed the scorer')).closest('li')).getByRole('button', {
    name: 'Undo',
  })
  await theirs.changeScorer.mutate({ ...KEY, to: cost })
  await user.click(undo)
  await screen.findByText('Time limit')

  await user.click(await findButton('Add a scorer'))
  const subset = { type: 'subset', field: 'label' }
  await theirs.changeScorer.mutate({ ...KEY, to: subset })
  await user.click(await findButton('Add scorer'))
  await closed()
  expect((await stored()).scorers).toEqual([cost, time, subset, { type: 'contains', field: 'label' }])
})

test('"A new dataset" suggests no name that is taken, and joins no dataset of that name', async () => {
  const { org, theirs, evaluate, stored } = await withDataset([caseOf('a')])
  const [{ trials }] = await theirs.results.query({ ...KEY, id: (await evaluate()).id })
  const { user } = await openStudio(org.admin, `/runs/${trials[0].runId}`)
  await user.click(await findButton('Add to dataset'))
  const dialog = await findDialog()
  await choose(user, dialog.getByRole('combobox', { name: 'Dataset' }), 'A new dataset')
  const name = dialog.getByLabelText('Name')
  expect(name).toHaveValue('')
  await user.type(name, 'golden')
  expect(name).toHaveAccessibleDescription('There is already a dataset golden.')

  await user.type(name, '2')
  await theirs.createDataset.mutate({ ...KEY, name: 'golden2' })
  await user.click(dialog.getByRole('button', { name: 'Add case' }))
  expect(await dialog.findByText(/The dataset golden2 already exists/)).toBeVisible()
  expect((await theirs.datasets.query(KEY)).map(({ size }) => size)).toEqual([1, 0])
  expect((await stored()).cases).toHaveLength(1)
})

test('a dataset that has grown is deleted only once the person has been told', async () => {
  const { org, theirs } = await withDataset(CASES)
  const { user, refresh } = await openStudio(org.admin, PAGE)
  await user.click(await findButton('More actions for golden'))
  await user.click(await screen.findByRole('menuitem', { name: 'Delete…' }))
  const dialog = await findDialog()
  await theirs.addCase.mutate({ ...KEY, case: caseOf('d') })
  await refresh()
  await user.click(dialog.getByRole('button', { name: 'Delete' }))
  expect(await dialog.findByText(STALE)).toBeVisible()
  expect(await dialog.findByText(/Its 4 cases/)).toBeVisible()
  await user.click(dialog.getByRole('button', { name: 'Delete' }))
  await screen.findByText('No datasets yet')
})

test('an import does not replace cases that were added after its dialog opened, until it has said so', async () => {
  const { org, theirs, stored } = await withDataset(CASES)
  const { user } = await openStudio(org.admin, PAGE)
  await user.click(await findButton('Import'))
  const dialog = await findDialog()
  // Node's own `File`, since its `fetch` cannot send jsdom's.
  await user.upload(document.querySelector('input[type=file]'), new File(['text,label\nz,z\n'], 'cases.csv'))
  await choose(user, await dialog.findByRole('combobox', { name: 'Its 3 cases' }), 'Replace with these')
  await theirs.addCase.mutate({ ...KEY, case: caseOf('d') })
  await user.click(dialog.getByRole('button', { name: 'Import 1 case' }))
  expect(await dialog.findByText(STALE)).toBeVisible()
  expect(await dialog.findByText('Its 4 cases')).toBeVisible()
  expect((await stored()).cases).toHaveLength(4)
  await user.click(dialog.getByRole('button', { name: 'Import 1 case' }))
  await closed()
  expect((await stored()).cases).toEqual([caseOf('z')])
})

test("a gate that a colleague has changed is refused once, and then holds both people's settings", async () => {
  const { org, theirs } = await withDataset(CASES)
  const { user } = await openStudio(org.admin, PAGE)
  await user.click(await findButton('Set a gate…'))
  const dialog = await findDialog()
  const rate = dialog.getByLabelText('Lowest pass rate')
  await user.type(rate, '0')
  expect(rate).toHaveAccessibleDescription('Enter a number from 0 to 100.')
  await user.clear(rate)
  await user.type(rate, '80')
  await theirs.setGate.mutate({ ...KEY, gate: { dataset: 'golden', noRegression: true } })
  await user.click(dialog.getByRole('button', { name: 'Save' }))
  expect(await dialog.findByText(STALE)).toBeVisible()
  await waitFor(() => expect(dialog.getByRole('checkbox', { name: 'No regression' })).toBeChecked())
  await user.click(dialog.getByRole('button', { name: 'Save' }))
  await closed()
  expect((await theirs.gate.query(KEY)).gate).toMatchObject({ minPassRate: 0.8, noRegression: true })
})

test('a number that is out of bounds, or no number, is marked beside its field and starts nothing', async () => {
  const { org, theirs } = await withDataset(CASES)
  const { user } = await openStudio(org.admin, PAGE)
  await user.click(await findButton('Evaluate…'))
  const dialog = await findDialog()
  expect(dialog.getByLabelText('At once')).toHaveAccessibleDescription('A whole number from 1 to 50.')
  const budget = dialog.getByLabelText('Budget')
  for (const typed of ['0', '$5']) {
    await user.type(budget, `${typed}{Enter}`)
    expect(budget).toHaveAccessibleDescription('Enter a number above 0, or nothing.')
    expect(dialog.queryByRole('alert')).toBeNull()
    await user.clear(budget)
  }
  await user.type(budget, '0,5{Enter}')
  await closed()
  expect(await theirs.list.query({ slug: 'echo' })).toMatchObject([{ budgetUsd: 0.5 }])
})

test("a colleague's new dataset does not take the page, or the case that is being typed", async () => {
  const { org, theirs } = await withDataset(CASES)
  const { user, refresh } = await openStudio(org.admin, PAGE)
  await user.click(await findButton('Add a case'))
  await user.type((await findDialog()).getByRole('textbox', { name: 'text' }), 'mine')
  await theirs.createDataset.mutate({ slug: 'echo', name: 'a-first' })
  await refresh()
  await screen.findByText('a-first')
  expect((await findDialog()).getByRole('textbox', { name: 'text' })).toHaveValue('mine')
})

test('a link to a dataset that has gone shows no other in its place, and deleting one leads to the next', async () => {
  const { org, theirs } = await withDataset(CASES)
  await theirs.createDataset.mutate({ slug: 'echo', name: 'other' })
  const { user } = await openStudio(org.admin, `${PAGE}?dataset=gone`)
  await screen.findByText('There is no dataset gone')
  await user.click(screen.getByRole('link', { name: /^golden/ }))
  await user.click(await findButton('More actions for golden'))
  await user.click(await screen.findByRole('menuitem', { name: 'Delete…' }))
  const confirm = await findButton('Delete')
  await waitFor(() => expect(confirm).not.toHaveAttribute('aria-disabled'))
  await user.click(confirm)
  expect(await screen.findByRole('region', { name: 'Dataset other' })).toBeVisible()
})
