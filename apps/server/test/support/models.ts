import { onTestFinished } from 'vitest'
import { scriptedModel } from '../../../../packages/connectors/test/support/scripted-model.ts'
import { agent, unique } from './index.ts'

/** A scripted model of the organization, for the current test. */
export async function addModel(skein, script) {
  const served = await scriptedModel(script)
  onTestFinished(served.close)
  const name = unique('model')
  await skein.ok('PUT', `/models/${name}`, served.config)
  return { name, requests: served.requests, lastSent: () => served.requests.at(-1).body.messages }
}

/** An agent of one model step, `ask`, from the input `task` to the output `answer`. */
export const assistant = (model, settings = {}, ...steps) =>
  agent({
    inputs: { task: { type: 'string' } },
    steps: [{ name: 'ask', kind: 'llm', model: model.name, prompt: '<<input.task>>', ...settings }, ...steps],
    outputs: { answer: '<<step.ask.output>>' },
  })
