import { onTestFinished } from 'vitest'
import { scriptedModel } from '../../../../packages/connectors/test/support/scripted-model.ts'

// The studio's tests use this file too, so it loads nothing of the server.
let serial = 0
const unique = (prefix) => `${prefix}-s${++serial}`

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
export const asker = (model, steps = [], more = {}) => ({
  ...{ format: 1, slug: unique('agent'), inputs: { text: { type: 'string' } } },
  ...{ steps: [ask('ask', model), ...steps], outputs: { label: '<<step.ask.output>>' }, ...more },
})

export const yesCases = (count) =>
  Array.from({ length: count }, (_, i) => ({ input: { text: `${i}` }, expected: { label: 'yes' } }))

/** It is wrong on the first so many of `yesCases`. */
export const wrongOn = (count) => (body) => ({ text: Number(promptOf(body)) < count ? 'no' : 'yes' })

/** A call to a model at this price costs so many dollars for 1,000. */
export const costing = (dollars) => ({ price: { inputPerMTok: dollars * 10, outputPerMTok: 0 } })
