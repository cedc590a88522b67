import { describe, expect, onTestFinished, test } from 'vitest'
import { createDatabase, TEST_SERVER } from '../../../../packages/store/test/support/postgres.js'
import { callTool } from '../../src/builder/assistant/calls.ts'
import { calls, endedProposal, propose, says, scriptAssistant, writes } from '../support/assistant.ts'
import { evalsOf, labelled, labeller } from '../support/evals.ts'
import { startSkein } from '../support/index.ts'
import { addModel, assistant } from '../support/models.ts'
import { gate, never, until } from '../support/runs.ts'

async function started(env = {}) {
  const skein = await startSkein({ env })
  onTestFinished(skein.stop)
  return skein
}

async function expectTestedAndMeasured(skein) {
  const target = labeller("'no'")
  const { slug } = target
  await skein.deploy(target)
  await evalsOf(skein).put(target, labelled({ a: 'yes', b: 'yes' }))
  const inOneTurn = [writes(labeller("'yes'", { slug })), calls('test_draft', { agent: slug, input: { text: 'a' } })]
  const model = await scriptAssistant(skein, { calls: inOneTurn.flatMap((reply) => reply.calls) }, says('Done.'))
  expect(await propose(skein.trpc, { agent: slug, text: 'Say yes' })).toMatchObject({
    state: 'ready',
    measurement: { status: 'done', shown: { before: 0, after: 2 } },
  })
  expect(model.toolResults()[1]).toMatch(/succeeded.*label: "?yes/s)
}

test('its tests and evaluations get the only slot of the organization', async () => {
  await expectTestedAndMeasured(await started({ SKEIN_RUNS_PER_ORG: '1' }))
})

test.runIf(TEST_SERVER)('another process works it, though that may hold only one run', async () => {
  const database = await createDatabase()
  onTestFinished(database.drop)
  const shared = { SKEIN_DATABASE_URL: database.url, SKEIN_RUNS_PER_ORG: '1' }
  const front = await started({ ...shared, SKEIN_RUNS_PER_WORKER: '0' })
  await started({ ...shared, SKEIN_RUNS_PER_WORKER: '1' })
  await expectTestedAndMeasured(front)
})

describe('it goes on after a restart', () => {
  /** An agent whose model answers only once the server is stopping. */
  async function slowAgent(skein) {
    const { open, opened } = gate()
    const slow = await addModel(skein, () => opened.then(() => says('yes')))
    const target = assistant(slow)
    await skein.deploy(target)
    async function restartDuring(activity) {
      await until(() => expect(slow.requests).not.toEqual([]))
      expect((await skein.trpc.assistant.proposal.query({ agent: target.slug })).activity).toBe(activity)
      const { dispatcher } = skein.app()
      const restarted = skein.restart()
      await until(() => expect(dispatcher.closing).toBe(true))
      open()
      await restarted
      return endedProposal(skein.trpc, target.slug)
    }
    return { target, changed: { ...target, description: 'Changed' }, restartDuring }
  }

  test('in the middle of a test', async () => {
    const skein = await started()
    const { target, changed, restartDuring } = await slowAgent(skein)
    const testing = calls('test_draft', { agent: target.slug, input: { task: 'a' } })
    const model = await scriptAssistant(skein, writes(changed), testing, testing, says('Done.'))
    await skein.trpc.assistant.ask.mutate({ agent: target.slug, text: 'Change it' })
    expect(await restartDuring('Testing the draft')).toMatchObject({ state: 'ready', error: null })
    expect(model.toolResults().slice(1)).toEqual([
      expect.stringContaining('restarted'),
      expect.stringContaining('succeeded'),
    ])
  })

  test('while it measures', async () => {
    const skein = await started()
    const { target, changed, restartDuring } = await slowAgent(skein)
    await evalsOf(skein).put(target, [{ input: { task: 'a' }, expected: { answer: 'yes' } }])
    await scriptAssistant(skein, writes(changed), says('Done.'))
    await skein.trpc.assistant.ask.mutate({ agent: target.slug, text: 'Change it' })
    expect(await restartDuring('Measuring the pass rate')).toMatchObject({
      ...{ state: 'ready', error: null },
      measurement: { status: 'done', shown: { before: 1, after: 1 } },
    })
  })
})

test('a change that a crash repeats is made once', async () => {
  const skein = await started()
  const target = labeller('text')
  const { slug } = target
  await evalsOf(skein).draft(target)
  await scriptAssistant(skein, never)
  const { id, runId } = await skein.trpc.assistant.ask.mutate({ agent: slug, text: 'Rename the step' })
  const org = await skein.scope()
  const args = { agent: slug, changes: [{ rename: 'label', to: 'tag' }] }
  const send = (callKey) =>
    callTool({ org, runId }, { name: 'edit_draft', args, callKey }, new AbortController().signal)
  expect([await send('a'), await send('a'), await send('b')].map(({ isError }) => isError)).toEqual([
    false,
    false,
    true,
  ])
  expect((await skein.trpc.assistant.proposal.query({ agent: slug })).after.draft.steps).toMatchObject([
    { name: 'tag' },
  ])
  await skein.trpc.assistant.stop.mutate({ id })
})
