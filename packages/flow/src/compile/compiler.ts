import { findOperation, type Operation, type OperationCall } from '../connections/operation.ts'
import type { AgentDocument } from '../document/agent.ts'
import type { Fields } from '../document/fields.ts'
import { allSteps } from '../document/nested-steps.ts'
import { isObject } from '../json.ts'
import type { Need } from '../kinds/definition.ts'
import { callsOf, needsOf } from '../kinds/index.ts'
import { DEFAULT_LIMITS, type Limits } from '../limits.ts'
import { likelyMeant, nearest } from '../nearest.ts'
import type { Type } from '../types/type.ts'
import { typeOfVariables } from '../types/variables.ts'
import type { AgentCall, Catalog, CatalogAgent } from './catalog.ts'
import { type Checked, checkAgent } from './check-agent.ts'
import { checkVariableArguments, checkVariables } from './check-variables.ts'
import { planOf } from './plan.ts'
import { type Problem, type ReportProblem, reporter } from './problem.ts'
import { type ReadDocument, readDocument } from './read.ts'
import type { Signature, Surroundings } from './step-check.ts'
import { checkSecrets } from './unknown-secrets.ts'

export type { Checked, Signature }

const DEEP_NESTING = 6
// Far past any depth that can run; it only keeps a very long chain of agents from exhausting the stack.
const MAX_FOLLOWED = 100

const NEEDS: Record<Need['kind'], { code: Problem['code']; noun: string; namesIn(catalog: Catalog): string[] }> = {
  model: { code: 'unknown-model', noun: 'model', namesIn: ({ models }) => models },
  knowledge: { code: 'unknown-knowledge', noun: 'knowledge collection', namesIn: ({ knowledge }) => knowledge },
  mcpServer: { code: 'unknown-server', noun: 'MCP server', namesIn: ({ mcpServers }) => mcpServers },
  connection: {
    code: 'unknown-connection',
    noun: 'connection',
    namesIn: ({ connections = {} }) => Object.keys(connections),
  },
}

type Target = Pick<AgentCall, 'agent' | 'revision'>
type CheckOptions = { asPinned?: boolean; isStored?: boolean }

/** Checks documents against one catalog, and remembers what it has worked out about the catalog's agents. */
export class Compiler {
  private readonly agents: Map<string, CatalogAgent>
  private readonly variables: Type
  private readonly documents = new Map<unknown, ReadDocument>()
  private readonly signatures = new Map<ReadDocument, Signature>()
  private readonly inProgress = new Set<ReadDocument>()
  private readonly leadsToRing = new Set<ReadDocument>()

  constructor(
    private readonly catalog: Catalog,
    private readonly limits: Limits = DEFAULT_LIMITS,
  ) {
    this.agents = new Map(catalog.agents.map((agent) => [agent.slug, agent]))
    this.variables = typeOfVariables(catalog.variables)
  }

  /**
   * Every problem of a document, in one pass. It is checked as if it were deployed: an unpinned call of its own slug
   * means itself. `asPinned` is for an older revision, whose calls of its own slug mean the deployed one. `isStored` is for
   * any revision that exists: a check that is newer than it may be only warns.
   */
  check(raw: unknown, { asPinned = false, isStored = false }: CheckOptions = {}): Checked {
    const read = this.read(raw)
    const find = (target: Target) =>
      !asPinned && target.agent === read.document.slug && target.revision === undefined ? read : this.find(target)
    const checked = checkAgent(read, this.surroundings(find), isStored)
    for (const step of allSteps(read.document)) {
      const report = reporter(checked.problems, read.document, step.name)
      for (const need of needsOf(step)) this.checkNeed(need, report)
      checkSecrets(step, this.catalog, report)
      checkVariables(read.document, step, this.catalog, report)
      for (const call of callsOf(step)) if (!find(call)) this.reportUnknown(call, report)
    }
    checkVariableArguments(
      planOf(read.document).outputs.values(),
      this.catalog,
      reporter(checked.problems, read.document),
    )
    checkNesting(read, find, checked.problems)
    return checked
  }

  /** The inputs and output types of the revision, or the draft, that a call would reach. */
  signature(agent: string, revision?: number): Signature | undefined {
    return this.signatureOf(this.find({ agent, revision }))
  }

  operation(call: OperationCall): Operation | undefined {
    return findOperation(this.catalog.connections, call)
  }

  /**
   * Works out the signatures of all that a document calls, the deepest first, and yields after each, so that `check`
   * has only the document itself left to do. A ring is left to `check`: its types depend on where it is entered.
   */
  *prepareCallees(document: AgentDocument, chain = new Set<ReadDocument>()): Generator<void, boolean> {
    let isReady = true
    for (const call of allSteps(document).flatMap(callsOf)) {
      const read = this.find(call)
      if (!read || this.signatures.has(read)) continue
      if (!this.leadsToRing.has(read) && !chain.has(read) && chain.size < MAX_FOLLOWED) {
        const hasNoRing = yield* this.prepareCallees(read.document, chain.add(read))
        chain.delete(read)
        if (hasNoRing) this.signatureOf(read)
        else this.leadsToRing.add(read)
        yield
      }
      isReady &&= this.signatures.has(read)
    }
    return isReady
  }

  /** `check` for a caller that must not be held up for long: it yields after each agent that it has compiled. */
  *checkGradually(raw: unknown, options?: CheckOptions): Generator<void, Checked> {
    yield* this.prepareCallees(this.read(raw).document)
    const checked = this.check(raw, options)
    yield
    return checked
  }

  private read(raw: unknown): ReadDocument {
    return this.documents.get(raw) ?? readDocument(raw, this.limits)
  }

  private find({ agent, revision }: Target): ReadDocument | undefined {
    const entry = this.agents.get(agent)
    const wanted = revision ?? entry?.deployed
    const raw =
      (revision === undefined && entry?.draftOverride) ||
      entry?.revisions.find((one) => one.revision === wanted)?.document
    if (!isObject(raw)) return undefined
    const read = this.read(raw)
    this.documents.set(raw, read)
    return read
  }

  private surroundings(find: (target: Target) => ReadDocument | undefined): Surroundings {
    const inputsOf = (call: AgentCall): Fields | undefined => {
      const read = find(call)
      return read && (read.document.inputs ?? {})
    }
    const { variables, catalog } = this
    return {
      inputsOf,
      signatureOf: (call) => this.signatureOf(find(call)),
      variables,
      connections: catalog.connections,
    }
  }

  private signatureOf(read: ReadDocument | undefined): Signature | undefined {
    if (!read || this.inProgress.has(read) || this.inProgress.size > MAX_FOLLOWED) return undefined
    let signature = this.signatures.get(read)
    if (!signature) {
      this.inProgress.add(read)
      const { inputs, outputs } = checkAgent(
        read,
        this.surroundings((target) => this.find(target)),
        // Only its types are wanted, so the checks that just warn a writer are left out.
        true,
      )
      this.inProgress.delete(read)
      signature = { inputs, outputs }
      this.signatures.set(read, signature)
    }
    return signature
  }

  private checkNeed({ kind, name, path }: Need, report: ReportProblem): void {
    const { code, noun, namesIn } = NEEDS[kind]
    const names = namesIn(this.catalog)
    if (!names.includes(name)) reportMissing(report, code, path, noun, name, names)
  }

  private reportUnknown({ agent, revision, path }: AgentCall, report: ReportProblem): void {
    if (!this.agents.has(agent))
      reportMissing(report, 'unknown-agent', [...path, 'agent'], 'agent', agent, [...this.agents.keys()])
    else if (revision === undefined)
      report('unknown-agent', [...path, 'agent'], `${agent} is not deployed. Deploy it first, or use its draft`)
    else report('unknown-agent', [...path, 'revision'], `${agent} has no revision ${revision}`)
  }
}

function reportMissing(
  report: ReportProblem,
  code: Problem['code'],
  path: Need['path'],
  noun: string,
  name: string,
  names: string[],
) {
  // An unrelated connection is no fix: taking it would send the call to another service.
  const found = name && (code === 'unknown-connection' ? likelyMeant : nearest)(name, names)
  const message = name ? `There is no ${noun} ${name}.${found ? ` Did you mean ${found}?` : ''}` : `Choose the ${noun}`
  report(code, path, message, found ? { fix: { text: found } } : {})
}

/** Follows `subagent` steps only: agents may call each other in a ring as tools. */
function checkNesting(
  root: ReadDocument,
  find: (target: Target) => ReadDocument | undefined,
  problems: Problem[],
): void {
  const depths = new Map<ReadDocument, number>()
  const chain: { read: ReadDocument; step: string }[] = []
  let deepest: { step: string; levels: number } | undefined

  function levelsBelow(read: ReadDocument): number {
    const known = depths.get(read)
    if (known !== undefined || chain.length > MAX_FOLLOWED) return known ?? 0
    if (chain.some((link) => link.read === read)) {
      const slugs = [...chain.map((link) => link.read), read].map(({ document }) => document.slug)
      reporter(problems, root.document, chain[0]?.step)(
        'cycle',
        ['agent'],
        `These agents call each other: ${slugs.join(' → ')}`,
      )
      return 0
    }
    let levels = 0
    for (const step of allSteps(read.document)) {
      for (const call of callsOf(step)) {
        const callee = call.via === 'step' && find(call)
        if (!callee) continue
        chain.push({ read, step: step.name })
        const below = levelsBelow(callee) + 1
        chain.pop()
        if (read === root && below > levels) deepest = { step: step.name, levels: below }
        levels = Math.max(levels, below)
      }
    }
    depths.set(read, levels)
    return levels
  }

  levelsBelow(root)
  if (deepest && deepest.levels >= DEEP_NESTING) {
    const message = `Sub-agents nest ${deepest.levels} levels deep from here, which is hard to follow`
    reporter(problems, root.document, deepest.step)('deep-nesting', ['agent'], message, { severity: 'warning' })
  }
}
