import { afterAll, expect, test } from 'vitest'
import { calls, endedProposal, propose, says, scriptAssistant, writes } from '../support/assistant.ts'
import { evalsOf, labelled, labeller } from '../support/evals.ts'
import { startSkein } from '../support/index.ts'
import { addModel } from '../support/models.ts'
import { gate, until } from '../support/runs.ts'

const skein = await startSkein()
afterAll(skein.stop)
const { draft, put } = evalsOf(skein)
const { trpc } = skein

/** At $1 for a million tokens, under a budget of $1. */
const costing = (usd, reply) => ({ ...reply, usage: [usd * 1_000_000, 0] })
const yesCases = (count) => labelled(Object.fromEntries(Array.from({ length: count }, (_, i) => [`text ${i}`, 'yes'])))

/** It asks the model so many times, one after another. */
async function asking({ name }, times = 1) {
  const steps = Array.from({ length: times }, (_, i) => ({
    ...{ name: `ask${i}`, kind: 'llm', model: name },
    prompt: i === 0 ? '<<input.text>>' : `<<step.ask${i - 1}.output>>`,
  }))
  const target = labeller('', { steps, outputs: { label: `<<step.ask${times - 1}.output>>` } })
  await draft(target)
  return {
    ...{ target, request: { agent: target.slug, text: 'Go' } },
    tests: calls('test_draft', { agent: target.slug, input: { text: 'x' } }),
    changes: writes({ ...target, description: 'Changed' }),
  }
}

test('the cost of a request holds its own calls, tests, evaluations, judges and measurement', async () => {
  const verdict = '{"pass":true,"reason":"Fine"}'
  const model = await addModel(skein, (body) => costing(0.01, says(body.response_format ? verdict : 'yes')))
  const { target, request, tests, changes } = await asking(model)
  await put(target, yesCases(2), { scorers: [{ type: 'judge', field: 'label', model: model.name, rubric: 'Fine?' }] })
  const replies = [changes, tests, calls('evaluate', { agent: target.slug, dataset: 'golden' }), says('Done')]
  await scriptAssistant(skein, ...replies.map((reply) => costing(0.1, reply)))
  const { turns, measurement } = await propose(trpc, request)
  expect(model.requests).toHaveLength(1 + 4 + 8)
  expect(measurement.costUsd).toBeCloseTo(0.08)
  expect(turns[0].usage).toEqual({
    costUsd: expect.closeTo(0.53),
    inputTokens: 530_000,
    outputTokens: 0,
    partial: false,
  })
})

test('a test is cut off when the budget is spent, and so is the assistant, until the next request', async () => {
  const model = await addModel(skein, () => costing(0.3, says('yes')))
  const { request, tests } = await asking(model, 10)
  const assistant = await scriptAssistant(skein, costing(0.2, tests), says('Done'))
  const { id, state, error } = await propose(trpc, request)
  expect({ state, message: error.message }).toEqual({
    state: 'gave-up',
    message: expect.stringMatching(/^The assistant spent/),
  })
  expect([assistant.requests.length, model.requests.length]).toEqual([1, 3])
  const { turns } = await propose(trpc, { ...request, continues: id })
  expect(turns.map(({ usage }) => usage.costUsd)).toEqual([expect.closeTo(1.1), expect.closeTo(1.1)])
})

test('an evaluation cannot be given more than is left', async () => {
  const model = await addModel(skein, () => costing(0.3, says('yes')))
  const { target, request } = await asking(model)
  await put(target, yesCases(30))
  const evaluates = calls('evaluate', { agent: target.slug, dataset: 'golden', budgetUsd: 100 })
  await scriptAssistant(skein, costing(0.8, evaluates), says('Done'))
  expect(await propose(trpc, request)).toMatchObject({ state: 'gave-up', error: { code: 'over-budget' } })
  // Five cases run at once.
  expect(model.requests.length).toBeLessThanOrEqual(5)
})

test('a case that the budget cuts off is in neither rate', async () => {
  const model = await addModel(skein, () => costing(0.5, says('yes')))
  const { target, request, changes } = await asking(model, 3)
  await put(target, yesCases(2))
  await scriptAssistant(skein, changes, says('Done'))
  expect(await propose(trpc, request)).toMatchObject({
    state: 'ready',
    measurement: {
      shown: { total: 0 },
      limits: expect.arrayContaining([expect.stringContaining('was spent, so these figures are of 0 of the 2')]),
    },
  })
})

test('what was spent before a restart still counts after it', async () => {
  const held = gate()
  const model = await addModel(skein, () => costing(0.3, says('yes')))
  const { request, tests } = await asking(model)
  const assistant = await scriptAssistant(skein, costing(0.2, tests), () => held.opened, says('Done'))
  await trpc.assistant.ask.mutate(request)
  await until(() => expect(assistant.requests).toHaveLength(2))
  const restarted = skein.restart()
  held.open(costing(0.6, tests))
  await restarted
  expect(await endedProposal(trpc, request.agent)).toMatchObject({
    error: { code: 'over-budget' },
    turns: [{ usage: { costUsd: expect.closeTo(1.1) } }],
  })
  expect(model.requests).toHaveLength(1)
})
