import { DEFAULT_LIMITS, fieldsToJsonSchema } from '@skein/flow'
import { onTestFinished } from 'vitest'
import { createModelPort } from '../../src/models/index.ts'
import { scriptedModel, sendEvents, serve } from '../support/scripted-model.ts'

export const KEY = 'sk-test-0123456789'
export const user = (text, files) => ({ role: 'user', text, files })
export const tool = (name, fields = {}) => ({ name, description: name, parameters: fieldsToJsonSchema(fields) })
export const file = (name, mediaType) => ({ id: `bytes of ${name}`, name, mediaType, size: 1 })
export const base64Of = (name) => btoa(`bytes of ${name}`)

export const CLOSED = fieldsToJsonSchema({ n: { type: 'integer' } })
export const OPEN = fieldsToJsonSchema({
  value: { type: 'any' },
  extra: { type: 'object' },
  note: { type: 'string', required: false },
})

/** `ask(request)` takes one turn with the model, `ask.deltas` holds what was streamed, and `ask.warnings` what was warned of. */
export function asker(config, limits = DEFAULT_LIMITS) {
  const port = createModelPort({
    find: async () => config,
    readFile: async ({ id }) => Buffer.from(id, 'latin1'),
    limits,
  })
  const deltas = []
  const warnings = []
  const ask = (request = {}, signal = new AbortController().signal) =>
    port.complete(
      { model: 'fast', messages: [user('Hello')], tools: [], ...request },
      { signal, onText: (delta) => deltas.push(delta), warn: (code, message) => warnings.push({ code, message }) },
    )
  return Object.assign(ask, { deltas, warnings })
}

/** A provider that answers with the events that `reply(body, response)` gives, or by itself if that gives none. */
export async function standIn(config, reply, limits) {
  const served = await serve(({ body }, response) => {
    const events = reply(body, response)
    if (!Array.isArray(events)) return
    sendEvents(response, events)
    response.end()
  })
  onTestFinished(served.close)
  const whole = { apiKey: KEY, ...config, baseUrl: `${served.url}/v1` }
  return { ...served, config: whole, ask: asker(whole, limits), sent: () => served.requests.at(-1).body }
}

export async function scripted(script, more) {
  const model = await scriptedModel(script)
  onTestFinished(model.close)
  return { ...model, ask: asker({ ...model.config, ...more }), sent: () => model.requests.at(-1).body }
}

/** The conversation after a turn's calls were answered, as the engine rebuilds it from the journal. */
export const afterTools = ({ text, toolCalls, providerState }) =>
  JSON.parse(
    JSON.stringify([
      user('Hello'),
      { role: 'assistant', text, toolCalls, providerState },
      ...toolCalls.map(({ id, name }) => ({ role: 'tool', callId: id, name, text: `result of ${name}` })),
    ]),
  )
