import {
  type AgentDocument,
  callsIn,
  callsOf,
  isEqual,
  isGroup,
  own,
  parseJson,
  planOf,
  type Step,
  stringifyJson,
  variablesIn,
  withInnerSteps,
} from '@skein/flow'
import type { SpanNode } from '../journal/span.ts'
import type { ReplaySource, RunRequest } from '../run-request.ts'
import { adHocAgent } from '../tools/delegation.ts'

type Call = { agent: string; revision?: number }

export const stepIn = (document: AgentDocument | undefined, name: string): Step | undefined =>
  document && planOf(document).byName.get(name)?.step

function comparedSettingsOf(step: Step, withPolicy: boolean) {
  const { note, when, if: condition, after, onError, retry, timeoutMs, forEach, repeat, ...ofKind } = step
  const settings = isGroup(step) ? { ...ofKind, steps: comparedStepsOf(step.steps) } : ofKind
  return withPolicy ? [settings, retry, timeoutMs, forEach, repeat] : settings
}

/** By name, since their order decides nothing. */
function comparedStepsOf(steps: Step[]): Record<string, unknown> {
  return Object.fromEntries(
    steps.map((step) => {
      const { note, ...settings } = step
      return [step.name, isGroup(step) ? { ...settings, steps: comparedStepsOf(step.steps) } : settings]
    }),
  )
}

function comparedPartsOf({ inputs, outputs, description, limits, steps = [] }: AgentDocument) {
  return parseJson(stringifyJson({ inputs, outputs, description, limits, byName: comparedStepsOf(steps) }))
}

/** Compares the agents of a run with those of its replay. */
export class Changes {
  private readonly sameCalls = new Map<string, boolean>()

  constructor(
    private readonly source: ReplaySource,
    private readonly target: Pick<RunRequest, 'agents' | 'variables'>,
  ) {}

  /** The document that a run span of the source ran. */
  documentOf({ parent, name, revision, children }: SpanNode): AgentDocument | undefined {
    if (!parent) return this.source.agent.document
    if (revision === undefined) {
      const call = children[0]?.children[0]
      return adHocAgent(name, call?.notes.standsInFor ?? call?.name ?? '')
    }
    const followed = this.source.agents(name, undefined)
    return (followed?.revision === revision ? followed : this.source.agents(name, revision ?? undefined))?.document
  }

  /** `withPolicy` also compares how the step loops and is tried. */
  hasSameSettings(before: AgentDocument | undefined, step: Step, { withPolicy }: { withPolicy: boolean }): boolean {
    const old = stepIn(before, step.name)
    return (
      old !== undefined &&
      (old === step || isEqual(comparedSettingsOf(old, withPolicy), comparedSettingsOf(step, withPolicy)))
    )
  }

  isSameVariable(name: string): boolean {
    return isEqual(own(this.source.variables, name), own(this.target.variables, name))
  }

  hasSameSubAgents(step: Step): boolean {
    return withInnerSteps(step)
      .flatMap(callsOf)
      .every((call) => this.isSameCall(call))
  }

  /** Whether the call, and every call that it leads to, reaches a document that means the same. */
  private isSameCall(first: Call): boolean {
    const keyOf = ({ agent, revision }: Call) => `${agent}/${revision}`
    let same = this.sameCalls.get(keyOf(first))
    if (same === undefined) {
      same = true
      const calls = new Map([[keyOf(first), first]])
      for (const { agent, revision } of calls.values()) {
        const [before, now] = [
          this.source.agents(agent, revision)?.document,
          this.target.agents(agent, revision)?.document,
        ]
        same &&=
          before !== undefined &&
          now !== undefined &&
          (before === now || isEqual(comparedPartsOf(before), comparedPartsOf(now))) &&
          variablesIn(now).every((name) => this.isSameVariable(name))
        for (const call of same && now ? callsIn(now) : []) if (!calls.has(keyOf(call))) calls.set(keyOf(call), call)
      }
      this.sameCalls.set(keyOf(first), same)
    }
    return same
  }
}
