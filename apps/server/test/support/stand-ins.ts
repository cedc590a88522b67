import { onTestFinished } from 'vitest'
import { scriptedModel } from '../../../../packages/connectors/test/support/scripted-model.ts'
import { labeller } from './evals.ts'
import { unique } from './index.ts'

export const promptOf = (body) => body.messages.findLast(({ role }) => role === 'user').content

/** A model on loopback for the current test, which says "yes" unless `script` gives something else. */
export async function addModel(client, prefix, script = (_body) => ({ text: 'yes' }), settings = {}) {
  const model = await scriptedModel(script)
  onTestFinished(model.close)
  const name = unique(prefix)
  await client.ok('PUT', `/models/${name}`, { ...model.config, ...settings })
  return { ...model, name }
}

export const ask = (name, model, more = {}) => ({
  name,
  kind: 'llm',
  model: model.name,
  prompt: '<<input.text>>',
  ...more,
})

/** Its output is the answer of its step `ask`. */
export const asker = (model, steps = [], more = {}) =>
  labeller('', { steps: [ask('ask', model), ...steps], outputs: { label: '<<step.ask.output>>' }, ...more })

export const yesCases = (count) =>
  Array.from({ length: count }, (_, i) => ({ input: { text: `${i}` }, expected: { label: 'yes' } }))
