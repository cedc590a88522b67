// The one index of what depends on what. Documents give their edges here, and each `DependentSource` adds its own.

import { pauseIfDue } from '@skein/engine'
import { type AgentDocument, allSteps, callsOf, needsOf, parseStep, variablesInOutputs } from '@skein/flow'
import type { Dependency, Dependent, Named } from '../../platform/dependency.ts'
import { secretsAndVariablesIn } from '../../platform/dependency.ts'
import { groupBy } from '../../platform/group-by.ts'
import type { Org } from '../context.ts'
import { type DependentDocument, sourcesOf } from './sources.ts'

/** The agents, models, collections, connections, MCP servers, secrets and variables that a document names, step by step. */
export function dependenciesOf({ slug, revision, document }: DependentDocument): Dependency[] {
  const ofSteps = allSteps(document).flatMap((step): Dependency[] => {
    const dependent: Dependent = { kind: 'agent', name: slug, revision, step: step.name }
    const needs = needsOf(step).map(({ kind, name }): Named => ({ kind, name }))
    return [
      ...callsOf(step).map(({ agent, via, revision }): Dependency => {
        return { dependent, on: { kind: 'agent', name: agent }, call: { via, revision } }
      }),
      ...[...needs, ...secretsAndVariablesIn(parseStep(step).references)].map((on) => ({ dependent, on })),
    ]
  })
  const ofOutputs = variablesInOutputs(document).map(
    (name): Dependency => ({ dependent: { kind: 'agent', name: slug, revision }, on: { kind: 'variable', name } }),
  )
  return [...ofSteps, ...ofOutputs]
}

/** An MCP server's name serves as a connection too, and no connection can have the same. */
function keyOf(named: Named | Dependent): string {
  const kind = named.kind === 'mcpServer' ? 'connection' : named.kind
  return `${kind}/${('agent' in named && named.agent) || ''}/${named.name}`
}

/** Whoever uses one of these uses what it needs: a connection's secrets and variables, a collection's model. */
const passesOnNeeds = (one: Named | Dependent): one is Named =>
  one.kind === 'mcpServer' || one.kind === 'connection' || one.kind === 'knowledge'

export class DependencyIndex {
  readonly #byNamed = new Map<string, Dependency[]>()
  /** Only of those that pass their needs on. */
  readonly #byDependent = new Map<string, Dependency[]>()
  /** By the agent that the dependent belongs to. */
  readonly #byOwner = new Map<string, Dependency[]>()

  add(dependencies: readonly Dependency[]): void {
    groupBy(dependencies, ({ on }) => keyOf(on), this.#byNamed)
    const passedOn = dependencies.filter(({ dependent }) => passesOnNeeds(dependent))
    groupBy(passedOn, ({ dependent }) => keyOf(dependent), this.#byDependent)
    const owned = dependencies.filter(({ dependent }) => 'agent' in dependent)
    groupBy(owned, ({ dependent }) => ('agent' in dependent ? dependent.agent : ''), this.#byOwner)
  }

  /** What names it, then the agents that reach it through a connection, an MCP server or a collection. */
  dependentsOf(named: Named): Dependent[] {
    const direct = (this.#byNamed.get(keyOf(named)) ?? []).map(({ dependent }) => dependent)
    return [...direct, ...direct.flatMap((one) => (passesOnNeeds(one) ? this.dependentsOf(one) : []))]
  }

  /** These agents, and those that call them at any distance, if they have a dataset. */
  withDatasetsAmongCallers(slugs: readonly string[]): string[] {
    const found = new Set(slugs)
    const evaluated: string[] = []
    for (const name of found) {
      const dependents = this.dependentsOf({ kind: 'agent', name })
      for (const one of dependents) if (one.kind === 'agent') found.add(one.name)
      if (dependents.some(({ kind }) => kind === 'dataset')) evaluated.push(name)
    }
    return evaluated
  }

  /** All that a document needs, each once. It need not be stored, and its sub-agents' needs are their own. */
  neededBy(document: AgentDocument): Named[] {
    return this.withFurtherNeeds(dependenciesOf({ slug: document.slug, revision: null, document }).map(({ on }) => on))
  }

  /** All that an agent's triggers, datasets and gate need. */
  neededByPartsOf(slug: string): Named[] {
    return this.withFurtherNeeds((this.#byOwner.get(slug) ?? []).map(({ on }) => on))
  }

  /** These, and what they pass on, each once. */
  withFurtherNeeds(direct: readonly Named[]): Named[] {
    const further = direct.flatMap((named) => this.#byDependent.get(keyOf(named)) ?? []).map(({ on }) => on)
    return [...new Map([...direct, ...further].map((named) => [keyOf(named), named])).values()]
  }
}

/** Built afresh each time, since every source's rows and every saved draft change it. */
export async function dependencyIndex(org: Org): Promise<DependencyIndex> {
  const index = new DependencyIndex()
  for (const document of await sourcesOf(org)) {
    index.add(dependenciesOf(document))
    await pauseIfDue()
  }
  for (const source of org.app.dependentSources) index.add((await source.dependencies?.(org)) ?? [])
  return index
}

export async function dependentsOf(org: Org, named: Named): Promise<Dependent[]> {
  return (await dependencyIndex(org)).dependentsOf(named)
}
