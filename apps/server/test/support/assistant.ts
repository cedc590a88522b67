import { documentToYaml } from '@skein/flow'
import { expect, vi } from 'vitest'
import { shared } from '../../../../vitest.shared.ts'
import { addModel } from './models.ts'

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

/**
 * The person's proposal for the agent, once the assistant has ended. A request may be dozens of runs, so only the test's own
 * limit ends the wait. Each look reads the whole trace, and frequent ones would slow what they wait for.
 */
export const endedProposal = (trpc, agent) =>
  vi.waitFor(
    async () => {
      const proposal = await trpc.assistant.proposal.query({ agent })
      expect(proposal.activity).toBeNull()
      return proposal
    },
    { timeout: shared.testTimeout, interval: 100 },
  )

export async function propose(trpc, request) {
  await trpc.assistant.ask.mutate(request)
  return endedProposal(trpc, request.agent)
}
