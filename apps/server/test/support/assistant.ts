import { documentToYaml } from '@skein/flow'
import { expect } from 'vitest'
import { addModel } from './models.ts'
import { until } from './runs.ts'

/** A model's reply that calls one tool. */
export const calls = (name, args = {}) => ({ calls: [[name, args]] })
export const writes = (document) => calls('write_draft', { agent: document.slug, yaml: documentToYaml(document) })
export const says = (text) => ({ text })

/**
 * A script for `scriptedModel` that gives these replies in order, and the last one for ever. Each round of a request
 * is a new conversation, and starts again at the first. A reply may be a function of the request's body.
 */
export const inOrder =
  (...replies) =>
  (body) => {
    const reply = replies[body.messages.filter(({ role }) => role === 'assistant').length] ?? replies.at(-1)
    return typeof reply === 'function' ? reply(body) : reply
  }

/** Makes a scripted model the assistant's, for the current test: `await scriptAssistant(skein, writes(doc), says('Done'))`. */
export async function scriptAssistant(skein, ...replies) {
  const model = await addModel(skein, inOrder(...replies))
  await skein.trpc.assistant.setSettings.mutate({ model: model.name, maxCostUsd: 1 })
  const toolResults = () => model.lastSent().flatMap(({ role, content }) => (role === 'tool' ? content : []))
  return { ...model, toolResults }
}

/** The person's proposal for the agent, once the assistant has ended. */
export const endedProposal = (trpc, agent) =>
  until(async () => {
    const proposal = await trpc.assistant.proposal.query({ agent })
    expect(proposal.activity).toBeNull()
    return proposal
  })

export async function propose(trpc, request) {
  await trpc.assistant.ask.mutate(request)
  return endedProposal(trpc, request.agent)
}
