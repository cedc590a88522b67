import { afterAll, expect, test } from 'vitest'
import { connectBuilder } from '../support/builder.ts'
import { evalsOf, labelled, labeller } from '../support/evals.ts'
import { startSkein } from '../support/index.ts'

const skein = await startSkein()
afterAll(skein.stop)
const { path, draft, put, cases, upload } = evalsOf(skein)

const keyOf = ({ slug }) => ({ slug, name: 'golden' })
const rowsOf = (target) => skein.trpc.evals.cases.query(keyOf(target))
const summaryOf = async ({ slug }) => (await skein.ok('GET', `/agents/${slug}/datasets`)).datasets[0]
async function byModel(target) {
  const { modelLabelled } = await summaryOf(target)
  const rows = await rowsOf(target)
  return rows
    .filter(({ labelledBy }) => (labelledBy ? labelledBy === 'model' : modelLabelled))
    .map((row) => row.case.input.text)
}
async function drafted() {
  const target = labeller('text')
  await draft(target)
  return target
}
const addByTool = async ({ slug }, pairs) =>
  (await connectBuilder(skein)).call('add_cases', { agent: slug, dataset: 'golden', cases: labelled(pairs) })
const addByPerson = (target, pairs) => skein.trpc.evals.addCase.mutate({ ...keyOf(target), case: labelled(pairs)[0] })

const MIXED = {
  async "a model's case among a person's"(target) {
    await put(target, labelled({ person: 'p' }))
    await addByTool(target, { model: 'm' })
  },
  async "a person's case among a tool's"(target) {
    await addByTool(target, { model: 'm' })
    await addByPerson(target, { person: 'p' })
  },
  async "a person's file appended to a tool's cases"(target) {
    await addByTool(target, { model: 'm' })
    await upload(target, 'text,label\nperson,p', 'text/csv', '?mode=append')
  },
  async "a marked file appended to a person's cases"(target) {
    await put(target, labelled({ person: 'p' }))
    await skein.ok('PUT', `${path(target)}?mode=append`, {
      cases: [{ ...labelled({ model: 'm' })[0], modelLabelled: true }],
      modelLabelled: true,
    })
  },
}

test.for(Object.keys(MIXED))('%s stays plain through every export and import', async (name) => {
  const target = await drafted()
  await MIXED[name](target)
  expect(await byModel(target)).toEqual(['model'])
  expect(await summaryOf(target)).toMatchObject({ size: 2, modelLabelledCases: 1 })

  for (const format of ['csv', 'xlsx', 'jsonl', 'json']) {
    const file = await skein.raw('GET', `${path(target)}?format=${format}`)
    const copy = await drafted()
    const imported = await upload(copy, Buffer.from(await file.arrayBuffer()), file.headers.get('content-type'))
    expect({ format, ...imported.body, byModel: await byModel(copy) }).toEqual({ format, cases: 2, byModel: ['model'] })
  }

  const bundle = await skein.ok('GET', `/export?agents=${target.slug}`)
  await put(target, labelled({ model: 'm', person: 'p' }))
  expect(await byModel(target)).toEqual([])
  await skein.ok('POST', '/agents:import', bundle)
  expect(await byModel(target)).toEqual(['model'])
})

test('the mark is no part of a hash, and a dataset with one labeller is exported as it was', async () => {
  const [ofPerson, ofTool, ofFile] = [await drafted(), await drafted(), await drafted()]
  await put(ofPerson, labelled({ a: 'b' }))
  await addByTool(ofTool, { a: 'b' })
  await put(ofFile, labelled({ a: 'b' }), { modelLabelled: true })
  expect((await rowsOf(ofTool))[0].hash).toBe((await rowsOf(ofPerson))[0].hash)
  expect(await summaryOf(ofTool)).toMatchObject({ modelLabelled: true, modelLabelledCases: 1 })
  for (const target of [ofPerson, ofFile]) {
    expect(await cases(target)).toEqual(labelled({ a: 'b' }))
    expect(await (await skein.raw('GET', `${path(target)}?format=csv`)).text()).not.toContain('modelLabelled')
  }
})

test('a dataset that no tool has touched is exported with no mark on any case, whatever people do to it', async () => {
  const target = await drafted()
  await put(target, labelled({ first: 'p' }))
  await skein.ok('PUT', `${path(target)}?mode=append`, { cases: labelled({ marked: 'm' }), modelLabelled: true })
  await upload(target, 'text,label\nuploaded,p', 'text/csv', '?mode=append')
  await addByPerson(target, { added: 'p' })
  const [at] = await rowsOf(target)
  await skein.trpc.evals.changeCase.mutate({ ...keyOf(target), at, case: labelled({ changed: 'p' })[0] })
  const [dataset] = (await skein.ok('GET', `/export?agents=${target.slug}`)).datasets
  expect(dataset.modelLabelled).toBe(true)
  expect(dataset.cases).toEqual(labelled({ changed: 'p', marked: 'm', uploaded: 'p', added: 'p' }))
  expect(await (await skein.raw('GET', `${path(target)}?format=csv`)).text()).not.toContain('modelLabelled')
})

test("a model's case keeps its mark through an undo and a move, and is a person's once they change it", async () => {
  const target = await drafted()
  await put(target, labelled({ person: 'p' }))
  await addByTool(target, { one: '1', two: '2' })
  const key = keyOf(target)
  const [, one, two] = await rowsOf(target)
  await skein.trpc.evals.removeCase.mutate({ ...key, at: one })
  await skein.trpc.evals.restoreCase.mutate({ ...key, at: one, case: one.case, labelledBy: one.labelledBy })
  await skein.trpc.evals.changeCase.mutate({ ...key, at: two, case: labelled({ two: 'checked' })[0] })
  expect(await byModel(target)).toEqual(['one'])
  await skein.trpc.evals.moveValues.mutate({ ...key, part: 'expected', from: 'label', to: null })
  expect(await byModel(target)).toEqual(['one'])
})

test('a mark that is not true or false is refused by its place', async () => {
  const { body } = await upload(await drafted(), 'text,label,Model-labelled\na,b,perhaps')
  expect(body.detail).toMatch(/row 2, column Model-labelled: Expected true or false/)
})
