// The one index of what depends on what. Documents give their edges here, and each `DependentSource` adds its own.

import { type AgentDocument, callsOf, needsOf, parseStep } from '@skein/flow'
import type { Dependency, Dependent, Named } from '../../platform/dependency.ts'
import { agentsAmong, secretsNamedIn } from '../../platform/dependency.ts'
import type { Org } from '../context.ts'
import { type DependentDocument, sourcesOf } from './sources.ts'

/** The agents, models, collections, MCP servers and secrets that a document names, step by step. */
export function dependenciesOf({ slug, revision, document }: DependentDocument): Dependency[] {
  return (document.steps ?? []).flatMap((step): Dependency[] => {
    const dependent: Dependent = { kind: 'agent', name: slug, revision, step: step.name }
    const needs = needsOf(step).map(({ kind, name }): Named => ({ kind, name }))
    return [
      ...callsOf(step).map(({ agent, via, revision }): Dependency => {
        return { dependent, on: { kind: 'agent', name: agent }, call: { via, revision } }
      }),
      ...[...needs, ...secretsNamedIn(parseStep(step).references)].map((on) => ({ dependent, on })),
    ]
  })
}

const keyOf = (named: Named | Dependent) => JSON.stringify([named.kind, named.name, 'agent' in named && named.agent])

/** Whoever uses one of these uses what it needs: a server's secrets, a collection's model. */
const passesOnNeeds = (one: Named | Dependent): one is Named => one.kind === 'mcpServer' || one.kind === 'knowledge'

export class DependencyIndex {
  readonly #all: readonly Dependency[]

  constructor(all: readonly Dependency[]) {
    this.#all = all
  }

  /** What names it, then the agents that reach it through an MCP server or a collection. */
  dependentsOf(named: Named): Dependent[] {
    const direct = this.#all
      .filter(({ on }) => on.kind === named.kind && on.name === named.name && on.agent === named.agent)
      .map(({ dependent }) => dependent)
    return [...direct, ...direct.flatMap((one) => (passesOnNeeds(one) ? this.dependentsOf(one) : []))]
  }

  /** The other agents that call it, at any distance. */
  callersOf(slug: string): string[] {
    const found = new Set([slug])
    for (const name of found) {
      for (const caller of agentsAmong(this.dependentsOf({ kind: 'agent', name }))) found.add(caller.slug)
    }
    return [...found].slice(1)
  }

  /** All that a document needs, each once. It need not be stored, and its sub-agents' needs are their own. */
  neededBy(document: AgentDocument): Named[] {
    const direct = dependenciesOf({ slug: document.slug, revision: null, document }).map(({ on }) => on)
    const through = new Set(direct.filter(passesOnNeeds).map(keyOf))
    const further = this.#all.filter(({ dependent }) => through.has(keyOf(dependent))).map(({ on }) => on)
    return [...new Map([...direct, ...further].map((named) => [keyOf(named), named])).values()]
  }
}

/** Read afresh each time, since every source's rows and every saved draft change it. */
export async function dependencyIndex(org: Org): Promise<DependencyIndex> {
  const all = [(await sourcesOf(org)).flatMap(dependenciesOf)]
  for (const source of org.app.dependentSources) all.push((await source.dependencies?.(org)) ?? [])
  return new DependencyIndex(all.flat())
}

export async function dependentsOf(org: Org, named: Named): Promise<Dependent[]> {
  return (await dependencyIndex(org)).dependentsOf(named)
}
