import assert from 'node:assert/strict'
import { documentToYaml, parseDocumentText } from '@skein/flow'
import { scriptedModel } from '../../../../packages/connectors/test/support/scripted-model.ts'
import { closeProposal } from '../../src/builder/assistant/close.ts'
import { proposalOf } from '../../src/builder/assistant/view.ts'
import { callBuildingTool } from '../../src/builder/call.ts'
import { savedDrafts } from '../../src/builder/workspace.ts'
import { settled } from './settled.ts'

const slug = 'described'
const described = (text) => ({
  ...{ format: 1, slug, inputs: { name: { type: 'string' } } },
  steps: [{ name: 'ask', kind: 'llm', model: 'priced', prompt: 'Hello' }],
  outputs: { text },
})
const caseOf = (name, more = {}) => ({ input: { name }, expected: { text: `Hello ${name}` }, ...more })

async function useTool(skein, name, args) {
  const { text, isError } = await callBuildingTool(
    savedDrafts(await skein.scope()),
    name,
    args,
    new AbortController().signal,
  )
  assert.equal(isError, false, text)
  return parseDocumentText(text)
}

/** A draft that a tool has read, cases of a person and of a model, a comparison of models, and an open proposal. */
export async function furnishBuilder(skein) {
  await useTool(skein, 'write_draft', { agent: slug, yaml: documentToYaml(described('Hi')) })
  await skein.ok('PUT', `/agents/${slug}/datasets/names`, { cases: [caseOf('a person')] })
  await useTool(skein, 'add_cases', { agent: slug, dataset: 'names', cases: [caseOf('a tool')] })

  const comparison = { slug, name: 'names', model: 'priced', candidates: ['cheap'] }
  await skein.ok('PUT', '/models/cheap', { provider: 'simulated', model: 'simulated' })
  await skein.trpc.modelComparisons.start.mutate(comparison)
  await settled(
    () => skein.ok('GET', `/agents/${slug}/evaluations`),
    ({ evaluations }) => evaluations.every(({ status }) => status === 'succeeded'),
  )

  const calls = [
    ['write_draft', { agent: slug, yaml: documentToYaml(described('Hello <<input.name>>')) }],
    ['add_cases', { agent: slug, dataset: 'names', cases: [caseOf('the assistant', { context: { token: 'Grüße' } })] }],
  ]
  const model = await scriptedModel((_, nth) => (calls[nth - 1] ? { calls: [calls[nth - 1]] } : { text: 'It greets.' }))
  await skein.ok('PUT', '/models/assisting', model.config)
  await skein.trpc.assistant.setSettings.mutate({ model: 'assisting', maxCostUsd: 2 })
  await skein.trpc.assistant.ask.mutate({ agent: slug, text: 'Greet by name' })
  await settled(
    () => skein.trpc.assistant.proposal.query({ agent: slug }),
    ({ state }) => state === 'ready',
  )
  await model.close()
  // A sample is opened long after a proposal would have been deleted.
  await (await skein.scope()).db.proposal.updateMany({ data: { askedAt: Date.parse('2200-01-01') } })
}

export async function checkBuilder(skein) {
  const scope = await skein.scope()
  const { trpc } = skein.member('viewer')
  const { model, maxCostUsd } = await trpc.assistant.settings.query()
  assert.deepEqual([model, maxCostUsd], ['assisting', 2])

  const [{ id }] = await trpc.modelComparisons.list.query({ slug, name: 'names' })
  assert.equal((await trpc.modelComparisons.results.query({ slug, id })).models.length, 2)

  const { userId } = await scope.db.proposal.findFirst()
  const asker = { ...scope, actor: { ...scope.actor, type: 'user', id: userId } }
  const { state, after, turns, measurement, ...proposal } = await proposalOf(asker, slug)
  assert.deepEqual(
    [state, after.draft.outputs, turns[0].answer, measurement.shown.before, measurement.shown.after],
    ['ready', { text: 'Hello <<input.name>>' }, 'It greets.', 0, 2],
  )
  await closeProposal(asker, proposal.id, true)
  const { cases } = await skein.ok('GET', `/agents/${slug}/datasets/names?format=json`)
  assert.deepEqual(
    cases.map(({ modelLabelled = false, context }) => [modelLabelled, context]),
    [
      [false, undefined],
      [true, undefined],
      [true, { token: 'Grüße' }],
    ],
  )

  const { version } = await scope.db.seenDraft.findFirst()
  await useTool(skein, 'edit_draft', { agent: slug, changes: [{ set: { name: 'Named' } }] })
  await useTool(skein, 'write_draft', { agent: slug, yaml: documentToYaml(described('Bye')), basedOn: version })
  assert.deepEqual((await trpc.agents.get.query({ slug })).draft, { ...described('Bye'), name: 'Named' })
}
