import { Compiler, DEFAULT_LIMITS, errorsOf } from '@skein/flow'
import { expect } from 'vitest'
import { Execution, Trace } from '../../src/index.ts'
import { VARIABLES } from './build-agents.ts'
import { CONNECTIONS, connectionsOver } from './connections.ts'
import { decodeJournal, slowReader, storeCommit, traceWithValues } from './values.ts'

export const agent = (slug, document = {}) => ({ format: 1, slug, ...document })
export const transform = (name, value, more = {}) => ({ name, kind: 'transform', value, ...more })
export const call = (name, slug, input = {}, more = {}) => ({ name, kind: 'subagent', agent: slug, input, ...more })
export const http = (name, more = {}) => ({ name, kind: 'http', url: `https://service.test/${name}`, ...more })
export const post = (name, more = {}) => http(name, { method: 'POST', ...more })
export const llm = (name, more = {}) => ({ name, kind: 'llm', model: 'fast', prompt: 'go', ...more })
export const group = (name, steps, more = {}) => ({ name, kind: 'group', steps, ...more })
export const approval = (name, more = {}) => ({ name, kind: 'approval', message: name, ...more })
export const never = () => new Promise(() => {})

export function gate() {
  let open
  const opened = new Promise((resolve) => {
    open = resolve
  })
  return { open, opened }
}

export function catalogOf(documents) {
  const agents = documents.map((document) => ({
    slug: document.slug,
    deployed: 1,
    revisions: [{ revision: 1, document }],
  }))
  return {
    agents,
    models: ['fast'],
    knowledge: [],
    mcpServers: ['tickets'],
    variables: VARIABLES,
    connections: CONNECTIONS,
  }
}

export function lookupOf(documents) {
  return (slug) => {
    const document = documents.find((one) => one.slug === slug)
    return document && { revision: 1, document }
  }
}

const compiled = new WeakSet()

/** Property tests make many worlds of one list, which is compiled only once. */
function expectToCompile(documents, connections = CONNECTIONS) {
  if (compiled.has(documents)) return
  const compiler = new Compiler({ ...catalogOf(documents), connections })
  expect(documents.flatMap((document) => errorsOf(compiler.check(document).problems))).toEqual([])
  compiled.add(documents)
}

let runs = 0

/**
 * One run of the first document, with its journal in memory and scripted services. `serve(name, request, nth)` answers
 * requests, and `model(request, nth)` model calls at $1 each. It never yields the thread unless `yieldAfterMs` is given,
 * so the order of its steps does not depend on how busy the machine is.
 */
export class World {
  rows = []
  commits = []
  requests = []
  prompts = []
  inbox = []
  /** The large values that its commits brought, and the digests of those that it read from the store. */
  brought = []
  reads = []
  execution

  constructor(documents, options = {}) {
    expectToCompile(documents, options.connections)
    this.options = options
    this.rows = [...(options.rows ?? [])]
    const agents = lookupOf(documents)
    this.request = {
      id: `run${++runs}`,
      agent: agents(documents[0].slug),
      agents,
      input: {},
      context: {},
      variables: VARIABLES,
      sensitive: [],
      sessionId: null,
      startedAt: Date.now(),
      ...options.request,
    }
  }

  get trace() {
    return traceWithValues(this.rows)
  }

  /** What a replay of this run starts from, if it left no call unanswered. */
  get source() {
    const { agent, agents, variables } = this.request
    return { trace: new Trace(decodeJournal(this.rows)), agent, agents, variables, earlier: { calls: [], groups: {} } }
  }

  get names() {
    return this.requests.map(({ name }) => name)
  }

  start() {
    const { serve = () => ({}), model, ports, limits, secrets = {}, yieldAfterMs = Infinity } = this.options
    const send = async (request, { signal }) => {
      const name = new URL(request.url).pathname.split('/')[1]
      this.requests.push({ name, ...request, signal })
      const reply = await serve(name, request, this.names.filter((one) => one === name).length)
      return { status: 200, headers: {}, body: {}, ...reply }
    }
    const complete = async (request, call) => {
      this.prompts.push(request)
      const { calls = [], ...reply } = await model(request, this.prompts.length, call)
      const toolCalls = calls.map(([name, args], i) => ({ id: `c${i}`, name, arguments: JSON.stringify(args) }))
      const usage = { inputTokens: 10, outputTokens: 1, costUsd: 1 }
      return { text: '', toolCalls, cutOff: false, usage, provider: 'test', modelId: 'test', ...reply }
    }
    const commit = async (commit) => {
      this.commits.push(commit)
      this.brought.push(...commit.refs.flatMap(({ unstored }) => unstored))
      storeCommit(commit)
      this.options.onCommit?.(commit)
      if (commit.row) this.rows.push(commit.row)
      this.inbox = this.inbox.filter(({ id }) => !commit.consumed.includes(id))
      return { inbox: commit.park ? this.inbox : [] }
    }
    this.execution = new Execution({
      request: this.request,
      recorded: { trace: this.source.trace, characters: this.rows.join('').length },
      ports: {
        http: { send },
        connections: connectionsOver(send),
        models: { complete },
        values: slowReader(this.reads),
        secrets: async () => new Map(Object.entries(secrets)),
        ...ports,
      },
      journal: { commit },
      limits: { ...DEFAULT_LIMITS, ...limits },
      onText: this.options.onText,
      sharedMemory: this.options.sharedMemory,
      yieldAfterMs,
      onFault: (error) => expect.unreachable(error.stack),
    })
    this.execution.deliver(this.inbox)
    return this.execution.done
  }

  /** Runs until it ends or parks, and gives the root span as the stored journal has it. */
  async run() {
    await this.start()
    return this.trace.root
  }

  send(message) {
    const sent = { id: crypto.randomUUID(), ...message }
    this.inbox.push(sent)
    this.execution?.deliver([sent])
  }

  get suspensions() {
    return [...this.trace.suspended.values()].map(({ suspension }) => suspension)
  }

  wake({ key }, wakeUp) {
    this.send({ type: 'wake', key, wakeUp })
  }

  get pending() {
    return [...this.trace.suspended.values()].flatMap(({ question, decision }) =>
      question && !decision ? question : [],
    )
  }

  decide(message, approved = true, more = {}) {
    const decision = { approved, expired: false, decidedBy: 'tester', comment: null, ...more }
    this.send({
      type: 'decision',
      approvalId: this.pending.find((question) => question.message === message).id,
      decision,
    })
  }

  /** Runs to the end, deciding one approval each time it parks. */
  async finish(approves = (_message) => true) {
    while ((await this.start()) === 'parked') this.decide(this.pending[0].message, approves(this.pending[0].message))
    return this.trace.root
  }
}

export const run = (documents, options) => new World(documents, options).run()
