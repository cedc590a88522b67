import { type AgentDocument, callsIn, callsOf, isEqual, parseJson, planOf, type Step, stringifyJson } from '@skein/flow'
import type { SpanNode } from '../journal/span.ts'
import type { AgentLookup, ReplaySource } from '../run-request.ts'
import { adHocAgent } from '../tools/delegation.ts'

type Call = { agent: string; revision?: number }

export const stepIn = (document: AgentDocument | undefined, name: string): Step | undefined =>
  document && planOf(document).byName.get(name)?.step

function comparedSettingsOf(step: Step, withPolicy: boolean) {
  const { note, when, after, onError, retry, timeoutMs, forEach, repeat, ...settings } = step
  return withPolicy ? [settings, retry, timeoutMs, forEach, repeat] : settings
}

function comparedPartsOf({ inputs, outputs, description, limits, steps = [] }: AgentDocument) {
  const byName = Object.fromEntries(steps.map(({ note, ...step }) => [step.name, step]))
  return parseJson(stringifyJson({ inputs, outputs, description, limits, byName }))
}

/** Compares the agents of a run with those of its replay. */
export class Changes {
  private readonly sameCalls = new Map<string, boolean>()

  constructor(
    private readonly source: ReplaySource,
    private readonly agents: AgentLookup,
  ) {}

  /** The document that a run span of the source ran. */
  documentOf({ parent, name, revision, children }: SpanNode): AgentDocument | undefined {
    if (!parent) return this.source.agent.document
    if (revision === undefined) return adHocAgent(name, children[0]?.children[0]?.name ?? '')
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

  hasSameSubAgents(step: Step): boolean {
    return callsOf(step).every((call) => this.isSameCall(call))
  }

  /** Whether the call, and every call that it leads to, reaches a document that means the same. */
  private isSameCall(first: Call): boolean {
    const keyOf = ({ agent, revision }: Call) => `${agent}/${revision}`
    let same = this.sameCalls.get(keyOf(first))
    if (same === undefined) {
      same = true
      const calls = new Map([[keyOf(first), first]])
      for (const { agent, revision } of calls.values()) {
        const [before, now] = [this.source.agents(agent, revision)?.document, this.agents(agent, revision)?.document]
        same &&=
          before !== undefined &&
          now !== undefined &&
          (before === now || isEqual(comparedPartsOf(before), comparedPartsOf(now)))
        for (const call of same && now ? callsIn(now) : []) if (!calls.has(keyOf(call))) calls.set(keyOf(call), call)
      }
      this.sameCalls.set(keyOf(first), same)
    }
    return same
  }
}
