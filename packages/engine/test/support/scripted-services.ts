// What random agents call. Each answer follows from the request alone, so the order of the calls changes none.

import { CallError } from '../../src/index.ts'
import { mcpPort } from './mcp-port.ts'
import { lost } from './replays.ts'

export const hash = (text) => [...text].reduce((sum, char) => (sum * 31 + char.charCodeAt(0)) % 9973, 7)
export const approves = (message) => hash(message) % 3 > 0

/** The data of the event with this key, unless it never comes. */
export const eventOf = (key) => (hash(key) % 3 > 0 ? { v: String(hash(key)) } : undefined)

/** Runs a world to its end. Each time it parks, one thing that it waits for comes: a decision, an event or its time. */
export async function finish(world, salt = '') {
  while ((await world.start()) === 'parked') {
    const [{ question, suspension }] = world.execution.trace.suspended.values()
    const data = suspension.event && eventOf(suspension.event + salt)
    if (question) {
      const decision = { approved: approves(question.message + salt), expired: false, decidedBy: null, comment: null }
      world.send({ type: 'decision', approvalId: question.id, decision })
    } else world.wake(suspension, data ? { by: 'event', data } : { by: 'time' })
  }
}

/**
 * The model. It calls some of its tools in its first two replies, and then answers. All that it was told decides which
 * tools, and what it says. `results` has a list for each of its replies so far.
 */
export function modelReply({ system, prompt, tools, results }, salt = '') {
  const said = hash(JSON.stringify([system, prompt, results]) + salt)
  // Below a tool or in a loop one such reply is enough, and keeps runs small.
  const replies = /[#[]/.test(system) ? 1 : 2
  const chosen = tools.filter((_, i) => results.length < replies && (said >> (2 * i)) % (results.length + 3) < 2)
  const v = String(said)
  return { v, calls: chosen.map((name) => [name, { at: `${system}/${name}#${results.length}`, v }]) }
}

/** The script takes no notice of how the engine words a failure or a rejection. */
const gistOf = (text) => (text.startsWith('Error: ') ? 'failed' : text.includes('rejected this') ? 'rejected' : text)

function conversationOf({ messages: [system, prompt, ...later], tools }) {
  const results = []
  for (const { role, text } of later) {
    if (role === 'assistant') results.push([])
    else results.at(-1).push(gistOf(text))
  }
  return { system: system.text, prompt: prompt.text, tools: tools.map(({ name }) => name), results }
}

/** Skein's own tools fix the names of their arguments, so the address goes in one of those. */
const ARGUMENTS = {
  save_memory: ({ at }) => ({ text: at }),
  forget_memory: ({ at }) => ({ id: at }),
  delegate_task: ({ at }) => ({ task: at, template: 'helper' }),
  spawn_agents: ({ at }) => ({ tasks: [0, 1].map((n) => ({ task: `${at}.${n}`, template: 'helper' })) }),
}

/** What is `broken` always fails. What is `flaky` fails once at each address, but not at those in `failedBefore`. */
export function fixedFaults(failedBefore = []) {
  const failed = new Set(failedBefore)
  return ({ at, health }) => {
    if (health === 'broken') return 'fails'
    if (health !== 'flaky' || failed.has(at)) return undefined
    failed.add(at)
    return 'fails'
  }
}

/** Any call may fail, and one with an effect may get no answer. Which do changes with `salt`. */
export const randomFaults =
  (salt) =>
  ({ at, health, effect }) => {
    const chance = hash(`${at} ${salt}`)
    if (effect && chance % 6 === 0) return 'unanswered'
    return (health === 'broken' ? chance % 3 > 0 : chance % 29 === 0) ? 'fails' : undefined
  }

/** Options for a `World`. `calls` gathers all that reached a port, and `salt` changes some of the answers. */
export function scriptedServices({ faultOf = fixedFaults(), salt = '' } = {}) {
  const calls = []
  /** Answers come after different numbers of ticks, so that calls overtake each other. */
  async function receive(call) {
    calls.push(call)
    const fault = faultOf(call)
    for (let i = hash(call.id ?? call.at) % 3; i > 0; i--) await new Promise(setImmediate)
    return fault
  }
  async function answer(call, code, result) {
    if (await receive(call)) throw new CallError(code, 'It failed')
    return result
  }

  async function serve(health, { url, method }) {
    const { origin, pathname, searchParams } = new URL(url)
    const [at, v] = [searchParams.get('at'), searchParams.get('v') ?? '']
    const fault = await receive({ at, v, health, effect: method === 'POST' ? `POST ${origin}${pathname}` : undefined })
    return fault === 'unanswered' ? lost() : { status: fault ? 500 : 200, body: { v: String(hash(v + salt)) } }
  }

  function model(request) {
    const conversation = conversationOf(request)
    const { system: at, prompt, results } = conversation
    const reply = modelReply(conversation, salt)
    // A flaky model fails at its last call, where a retry has the most to keep.
    const health = reply.calls.length === 0 ? prompt.split(' ')[0] : 'sound'
    return answer({ at, id: `${at} call ${results.length + 1}`, v: prompt, health }, 'model-error', {
      text: JSON.stringify({ v: reply.v }),
      calls: reply.calls.map(([name, args]) => [name, ARGUMENTS[name]?.(args) ?? args]),
    })
  }

  async function callTool(server, tool, { at }) {
    const fault = await receive({ at, effect: `${tool} on the MCP server ${server}` })
    return fault === 'unanswered' ? lost() : { text: 'filed', isError: fault === 'fails' }
  }

  const ports = {
    sandbox: {
      run: ({ source, input: { at, v } }) => answer({ at, v, health: source }, 'code-error', { v: `code${v}` }),
    },
    state: { set: async (_agent, at, { v }) => void (await receive({ at, v, effect: 'set of the state' })) },
    memory: {
      save: (_scope, at) => answer({ at, effect: 'save a note to memory' }, 'limit-exceeded', { id: at, text: at }),
      forget: (_scope, at) => answer({ at, effect: 'forget a note' }, 'limit-exceeded', true),
      search: async () => [],
    },
    mcp: mcpPort([{ name: 'file' }], callTool),
  }
  return { calls, serve, model, ports }
}
