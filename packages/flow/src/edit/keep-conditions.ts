import { namesBeforeRunning } from '../compile/arm-analysis.ts'
import type { Diagram } from '../compile/decision-diagrams.ts'
import { loopOwner, loopValueReadBy } from '../compile/loop-owner.ts'
import { canName, groupsAround, type Plan, type PlannedStep } from '../compile/plan.ts'
import type { AgentDocument } from '../document/agent.ts'
import { mapSteps } from '../document/nested-steps.ts'
import type { Step } from '../kinds/index.ts'
import { stepNamedBy } from '../references/parse.ts'
import { requireAnyArm } from './gates.ts'
import { requireCondition } from './guards.ts'
import { RunConditions } from './run-conditions.ts'

/** One part of the `when` of a step, or its `if`, which another step can take on. */
type Guard = { names: string[]; addTo(step: Step): Step }

/** A step's `if`, unless it would mean something else on `taker`, or fail a run where its own step let that pass for others. */
function conditionFor(taker: PlannedStep, holder: PlannedStep, wasWithin: boolean): Guard[] {
  const { if: condition, onError } = holder.step
  const readsOtherLoop = holder.paths.condition
    .flatMap((path) => loopValueReadBy(path) ?? [])
    .some(
      (value) => loopOwner(taker, 'condition', value)?.step.name !== loopOwner(holder, 'condition', value)?.step.name,
    )
  if (!condition || readsOtherLoop || (onError === 'continue' && !wasWithin)) return []
  const names = holder.paths.condition.flatMap((path) => stepNamedBy(path) ?? [])
  return [{ names, addTo: (step) => requireCondition(step, condition) }]
}

/** The guards of `holder` that `taker`, which stands in the edited plan, can take on. */
function guardsFor(taker: PlannedStep, holder: PlannedStep, { byName }: Plan, wasWithin: boolean): Guard[] {
  const ofWhen = (holder.gate?.groups ?? []).map(
    (arms): Guard => ({ names: arms.map(({ step }) => step), addTo: (step) => requireAnyArm(step, arms) }),
  )
  // The edit may have rewritten the condition, or removed its step.
  const ofIf = conditionFor(taker, byName.get(holder.step.name) ?? holder, wasWithin)
  const isInSight = (named: PlannedStep | undefined) => named && named !== taker && canName(taker.group, named)
  return [...ofWhen, ...ofIf].filter(({ names }) => names.every((name) => isInSight(byName.get(name))))
}

/** The steps and all that decides whether they run, the nearest first. */
function* upstreamOf(steps: PlannedStep[], { byName }: Plan): Generator<PlannedStep> {
  const found = new Set(steps)
  for (const planned of found) {
    yield planned
    if (planned.group) found.add(planned.group)
    for (const name of namesBeforeRunning(planned)) found.add(byName.get(name) ?? planned)
  }
}

/**
 * A step is skipped with its group and with what it reads, but not with what a group's output reads. So a step that
 * crosses a group's edge, or reads one that did, may run in more cases than before. It then takes on the `when` and the
 * `if` that used to skip it. A new group runs in the cases in which one of its steps did.
 * `runningMore` are the steps for which that is not enough.
 */
export function keepConditions(before: AgentDocument, after: AgentDocument) {
  const old = new RunConditions(before)
  const guarded = new Map<string, Pick<Step, 'when' | 'if'>>()
  const runningMore: string[] = []

  /** Takes from upstream each guard that narrows the step towards `wanted`, or that an approval asks of it. */
  function guard(planned: PlannedStep, were: PlannedStep[], wanted: Diagram): Step {
    let { step } = planned
    let ungated = now.assume(planned, step)
    for (const holder of upstreamOf(were, old.plan)) {
      if (now.implies(now.runs(step.name), wanted) && ungated.length === 0) break
      if (!old.implies(wanted, old.runs(holder.step.name))) continue
      const wasWithin = were.some((one) => groupsAround(one).includes(holder))
      for (const { addTo } of guardsFor(planned, holder, now.plan, wasWithin)) {
        const [ran, tried] = [now.runs(step.name), addTo(step)]
        const stillUngated = now.assume(planned, tried)
        const gatesApproval = holder.inside && stillUngated.length < ungated.length
        if (now.runs(step.name) !== ran || gatesApproval) [step, ungated] = [tried, stillUngated]
        else now.assume(planned, step)
      }
    }
    return step
  }

  const now: RunConditions = new RunConditions(after, old.space, (planned) => {
    const { name } = planned.step
    const isNew = !old.plan.byName.has(name)
    const standsFor = isNew ? (planned.inside?.steps ?? []) : [planned]
    const were = standsFor.flatMap(({ step }) => old.plan.byName.get(step.name) ?? [])
    if (were.length === 0) return
    const wanted = old.space.diagrams.any(were.map(({ step }) => old.runs(step.name)))
    const step = guard(planned, were, wanted)
    if (step !== planned.step)
      guarded.set(name, { ...(step.when && { when: step.when }), ...(step.if && { if: step.if }) })
    if (!isNew && !now.implies(now.runs(name), wanted)) runningMore.push(name)
  })
  for (const { step } of now.plan.all) now.runs(step.name)

  const document = mapSteps(after, (step) => (guarded.has(step.name) ? { ...step, ...guarded.get(step.name) } : step))
  return { document, runningMore, old, now }
}
