import { afterAll, expect, test } from 'vitest'
import { createKey } from '../../src/access/keys/service.ts'
import { connectBuilder } from '../support/builder.ts'
import { evalsOf, labelled, labeller } from '../support/evals.ts'
import { startSkein } from '../support/index.ts'
import { addModel } from '../support/models.ts'
import { call, gate, service } from '../support/runs.ts'

const skein = await startSkein()
afterAll(skein.stop)
const { path, draft, put, cases, get } = evalsOf(skein)

async function begin(source = 'text', more = {}) {
  const target = labeller(source, more)
  await draft(target)
  return { target, at: { agent: target.slug, dataset: 'golden' }, builder: await connectBuilder(skein) }
}
const withKey = async (settings) =>
  connectBuilder(skein, { key: (await createKey(await skein.scope(), { name: 'k', ...settings })).key })
const asking = ({ name }) => ({
  steps: [{ name: 'ask', kind: 'llm', model: name, prompt: '<<input.text>>' }],
  outputs: { label: '<<step.ask.output>>' },
})

test('add_cases makes the dataset, names each misfit, and adds nothing twice', async () => {
  const { target, at, builder } = await begin()
  const given = [
    ...labelled({ a: 'A', b: 'B' }),
    ...labelled({ a: 'A' }),
    { input: { txet: 'c' }, expected: { label: 'C' } },
    { input: { text: 'd' }, expected: { lable: 'D' } },
    { text: 'e' },
    { input: { text: 'f' } },
  ]
  expect(await builder.call('add_cases', { ...at, cases: given })).toEqual({
    added: 3,
    alreadyThere: 1,
    misfits: [
      expect.stringMatching(/^cases\[3\]: .*txet/),
      'cases[4]: expected.lable: The agent has no output lable. Did you mean label?',
      expect.stringMatching(/^cases\[5\]: text: Unknown key/),
    ],
    notes: [
      expect.stringContaining('Inputs: text (string). Outputs: label (string).'),
      expect.stringContaining('Nothing checks 1'),
    ],
  })
  expect(await builder.call('add_cases', { ...at, cases: given })).toMatchObject({ added: 0, alreadyThere: 4 })
  expect((await cases(target)).map(({ modelLabelled }) => modelLabelled)).toEqual([true, true, true])
  expect(await builder.refusal('add_cases', { ...at, cases: [given[3]] })).toMatch(/No case fits/)
  expect(await builder.refusal('add_cases', { ...at, dataset: 'a/b', cases: [given[0]] })).toMatch(/A name has/)
})

test('calls at once add each case once', async () => {
  const { target, at, builder } = await begin()
  await Promise.all([1, 2, 3].map(() => builder.call('add_cases', { ...at, cases: labelled({ a: 'A', b: 'B' }) })))
  expect(await cases(target)).toHaveLength(2)
})

test("a model mends and removes its own cases, and never a person's", async () => {
  const { target, at, builder } = await begin()
  await put(target, [{ ...labelled({ person: 'p' })[0], context: { token: 'hush' } }])
  await builder.call('add_cases', { ...at, cases: labelled({ wrong: 'x', spare: 's' }) })
  expect(await builder.call('read_cases', { agent: at.agent })).toEqual({ datasets: [{ name: 'golden', cases: 3 }] })
  expect(await builder.text('read_cases', at)).not.toContain('hush')
  const [person, wrong, spare] = (await builder.call('read_cases', at)).cases
  expect([person.modelLabelled, wrong.modelLabelled]).toEqual([undefined, true])

  expect(await builder.refusal('edit_cases', { ...at, remove: [spare.id, person.id] })).toMatch(/tell the person/)
  expect(await builder.refusal('edit_cases', { ...at, mend: [{ id: person.id, expected: {} }] })).toMatch(
    /tell the person/,
  )
  expect(await builder.refusal('edit_cases', { ...at, mend: [{ id: wrong.id, expected: { no: 1 } }] })).toMatch(
    /no output no/,
  )
  expect(await cases(target)).toHaveLength(3)

  await builder.call('edit_cases', {
    ...at,
    mend: [{ id: wrong.id, expected: { label: 'right' } }],
    remove: [spare.id],
  })
  expect((await cases(target)).slice(1)).toEqual([{ ...labelled({ wrong: 'right' })[0], modelLabelled: true }])
  expect(await builder.refusal('edit_cases', { ...at, remove: [wrong.id] })).toMatch(/There is no case/)
})

test("a dataset's own mark gives a model no right to its cases", async () => {
  const { target, at, builder } = await begin()
  await put(target, labelled({ a: 'A' }), { modelLabelled: true })
  const [{ id }] = (await builder.call('read_cases', at)).cases
  expect(await builder.refusal('edit_cases', { ...at, remove: [id] })).toMatch(/was not added by a tool/)
})

test("a model's scorers never decide a person's cases, and a person's scorer stays", async () => {
  const { target, at, builder } = await begin()
  const [contains, time] = [
    { type: 'contains', field: 'label' },
    { type: 'time', maxMs: 60_000 },
  ]
  const scorers = async () => (await skein.ok('GET', path(target))).scorers
  await builder.call('add_cases', { ...at, cases: labelled({ a: 'A' }), scorers: [contains] })
  await skein.trpc.evals.changeScorer.mutate({ slug: at.agent, name: 'golden', to: time })
  await builder.call('edit_cases', { ...at, scorers: [] })
  expect(await scorers()).toEqual([time])

  await skein.trpc.evals.addCase.mutate({ slug: at.agent, name: 'golden', case: labelled({ b: 'B' })[0] })
  expect(await builder.refusal('add_cases', { ...at, cases: labelled({ c: 'C' }), scorers: [contains] })).toMatch(
    /new dataset/,
  )
  expect(await builder.refusal('edit_cases', { ...at, scorers: [contains] })).toMatch(/new dataset/)
  expect({ scorers: await scorers(), size: (await cases(target)).length }).toEqual({ scorers: [time], size: 2 })
})

test('a gated dataset takes agents:write, and a key sees only its agents and what its rights allow', async () => {
  const { target, at, builder } = await begin()
  await builder.call('add_cases', { ...at, cases: labelled({ a: 'wrong' }) })
  await skein.ok('PUT', `/agents/${target.slug}/gate`, { dataset: 'golden', minPassRate: 1 })
  const [{ id }] = (await builder.call('read_cases', at)).cases
  const editor = await withKey({ rights: ['agents:read', 'drafts:write', 'drafts:test'] })
  expect(await editor.refusal('add_cases', { ...at, cases: labelled({ b: 'B' }) })).toMatch(/gate .* agents:write/)
  expect(await editor.refusal('edit_cases', { ...at, remove: [id] })).toMatch(/gate .* agents:write/)
  const { evaluationId, ...counts } = await editor.call('evaluate', at)
  expect(counts).toMatchObject({ failed: 1, notes: [expect.stringContaining('runs:read')] })
  expect(counts.failures).toBeUndefined()

  const other = (await begin()).target.slug
  const limited = await withKey({ rights: ['agents:read', 'runs:read', 'drafts:test'], agents: [other] })
  await limited.refusal('read_cases', at)
  expect(await limited.refusal('read_evaluation', { agent: other, evaluationId })).toMatch(/has no evaluation/)
})

test('evaluate counts, says what is not checked, and pages the failures in brief', async () => {
  const { target, at, builder } = await begin("text === 'throws' ? nothing : text")
  const wrong = Object.fromEntries([1, 2, 3, 4, 5].map((n) => [`wrong ${n}`, 'other']))
  const long = { input: { text: 'x'.repeat(50_000) }, expected: { label: 'y' }, context: { token: 'hush' } }
  await put(target, [long, ...labelled({ a: 'a', ...wrong, throws: 't' }), { input: { text: 'b' }, expected: {} }])
  const first = await builder.call('evaluate', at)
  expect(first).toMatchObject({ status: 'complete', total: 9, passed: 2, failed: 6, errors: 1, unchecked: 1 })
  expect(first.notes).toEqual([expect.stringContaining('nothing checks'), expect.stringContaining('offset 5')])
  expect(first.failures[1]).toEqual({
    ...{ id: expect.any(String), verdict: 'failed', input: { text: 'wrong 1' }, expected: { label: 'other' } },
    ...{
      actual: { label: 'wrong 1' },
      reasons: [expect.stringMatching(/^label \(equal\): /)],
      runId: expect.any(String),
    },
  })
  expect(JSON.stringify(first)).not.toContain('hush')
  expect(JSON.stringify(first).length).toBeLessThan(4_000)

  const { evaluationId } = first
  const { failures } = await builder.call('read_evaluation', { agent: at.agent, evaluationId, offset: 5 })
  expect(failures).toMatchObject([{ input: { text: 'wrong 5' } }, { reasons: [expect.stringMatching(/^code-error/)] }])
  expect(await get({ agent: at.agent, id: evaluationId })).toMatchObject({ budgetUsd: 1, allowEffects: false })
})

test('evaluate causes no effect, even if asked to, and sends no secret where a model points it', async () => {
  const outside = await service()
  await skein.ok('PUT', '/secrets/TOKEN', { value: 'a-long-secret-value' })
  for (const request of [{ method: 'POST' }, { method: 'GET', headers: { authorization: '<<secret.TOKEN>>' } }]) {
    const steps = [{ name: 'send', kind: 'http', url: outside.url, ...request }]
    const { target, at, builder } = await begin('', { steps, outputs: { label: '<<step.send.status>>' } })
    await put(target, labelled({ a: 200 }))
    expect(await builder.refusal('evaluate', { ...at, allowEffects: true })).toContain('allowEffects: Unknown argument')
    expect(await builder.call('evaluate', at)).toMatchObject({
      ...{ passed: 0, unevaluated: 1 },
      failures: [{ verdict: 'not evaluated' }],
    })
  }
  expect(outside.requests).toEqual([])
})

test('a gate counts an evaluation of evaluate only if it must have the verdicts of an ordinary one', async () => {
  const outside = await service(() => ({ label: 'real' }))
  const steps = [{ name: 'read', kind: 'http', url: outside.url }]
  async function deployAfterEvaluate(more) {
    const { target, at, builder } = await begin("'supplied'", more)
    const effects = { read: { status: 200, body: { label: 'supplied' } } }
    await put(target, [{ ...labelled({ a: 'supplied' })[0], effects }])
    await skein.ok('PUT', `/agents/${target.slug}/gate`, { dataset: 'golden', minPassRate: 1 })
    expect(await builder.call('evaluate', at)).toMatchObject({ passed: 1 })
    return skein.api('POST', `/agents/${target.slug}:deploy`, {})
  }
  const reading = await deployAfterEvaluate({ steps, outputs: { label: '<<step.read.body.label>>' } })
  expect(reading.body).toMatchObject({ code: 'gate-failed', checks: [{ status: 'missing' }] })
  expect((await deployAfterEvaluate({})).status).toBe(200)
})

test('read_evaluation says if another model stood in, or a revision ran', async () => {
  const [own, other] = [await addModel(skein, () => ({ text: 'yes' })), await addModel(skein, () => ({ text: 'no' }))]
  const { target, builder } = await begin('', asking(own))
  await put(target, labelled({ a: 'yes' }))
  await skein.deploy(target)
  const { id } = await evalsOf(skein).evaluate(target, { revision: 1, models: { [own.name]: other.name } })
  expect(await builder.call('read_evaluation', { agent: target.slug, evaluationId: id })).toMatchObject({
    failed: 1,
    notes: [expect.stringContaining(`${other.name} in place of ${own.name}`), expect.stringContaining('revision 1')],
  })
})

test('an evaluation that takes longer is followed with read_evaluation', async () => {
  const held = gate()
  const { target, at, builder } = await begin('', asking(await addModel(skein, () => held.opened)))
  await put(target, labelled({ a: 'yes' }))
  const { evaluationId, ...started } = await builder.call('evaluate', { ...at, waitSeconds: 0.01 })
  expect(started).toMatchObject({
    status: 'running',
    passed: 0,
    notes: [expect.stringContaining('1 of 1 cases are still')],
  })
  held.open({ text: 'yes' })
  const ended = await builder.call('read_evaluation', { agent: at.agent, evaluationId, waitSeconds: 45 })
  expect(ended).toMatchObject({ status: 'complete', passed: 1 })
})

test('refusals say what to do, and a sub-agent that was never deployed has its draft', async () => {
  const inner = labeller('text')
  await draft(inner)
  const { at, builder } = await begin('', {
    steps: [call('inner', inner, { text: '<<input.text>>' })],
    outputs: { label: '<<step.inner.label>>' },
  })
  expect(await builder.refusal('evaluate', at)).toMatch(/no dataset golden. Make one with add_cases/)
  await builder.call('add_cases', { ...at, cases: labelled({ a: 'a' }) })
  expect(await builder.refusal('read_cases', { ...at, dataset: 'gold' })).toMatch(/It has golden/)
  expect(await builder.call('evaluate', at)).toMatchObject({ passed: 1 })
  await draft(labeller('text', { slug: at.agent, outputs: { label: '<<step.none.label>>' } }))
  expect(await builder.refusal('evaluate', at)).toMatch(/check_draft/)
})
