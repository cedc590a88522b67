import {
  type Arm,
  armText,
  type Bindings,
  definitionOf,
  describeReference,
  FAILED_ARM,
  isSkipped,
  type Json,
  own,
  type PlannedStep,
} from '@skein/flow'
import type { SpanNode } from '../journal/span.ts'
import { executorOf } from '../kinds/index.ts'
import { isRef } from '../values/ref.ts'
import type { PlacedFailure } from '../work/failure.ts'
import { type Body, currentOf, perform, settled, skip, type Work } from '../work/perform.ts'
import type { Unit } from '../work/unit.ts'
import type { Frame } from './frame.ts'
import { type RunBindings, readsLargeValues, type Settled, withLargeValues } from './large-values.ts'
import { type RunMember, runForEach, runRepeat } from './loops.ts'
import { StepValues } from './step-values.ts'
import { withTries } from './tries.ts'

/** Decides a step whose dependencies have all settled, and runs it unless it is skipped. */
export async function runStep(run: Unit, frame: Frame, planned: PlannedStep, bindings: RunBindings): Promise<Settled> {
  const { step } = planned
  const { runtime } = run
  const work: Work = { type: 'step', name: step.name, kind: step.kind }
  const pin = frame.depth === 0 ? own(runtime.request.pins, step.name) : undefined
  const reason = pin !== undefined && runtime.request.only ? undefined : reasonToSkip(planned, bindings)
  if (reason) {
    skip(run, work, reason)
    return {}
  }
  if (pin !== undefined) return settle(planned, await perform(run, { ...work, notes: { supplied: true } }, () => pin))
  if (!readsLargeValues(planned.references, bindings))
    return settle(planned, await performStep(run, frame, planned, bindings, work))

  // A resume reads nothing for a step that has ended.
  const current = currentOf(run, step.name)
  if (current && current.status !== 'running') return settle(planned, settled(current))
  const span = await withLargeValues(run, planned.references, bindings, (read) =>
    performStep(run, frame, planned, read, work),
  )
  return settle(planned, span)
}

function performStep(run: Unit, frame: Frame, planned: PlannedStep, bindings: Bindings, work: Work): Promise<SpanNode> {
  const { step } = planned
  const { runtime } = run
  const executor = executorOf(step)
  const values = new StepValues(planned, bindings, executor.destinations?.(step, runtime))
  const policy = executor.keepsOwnTime ? { retry: step.retry } : step
  const once =
    (values: StepValues, frame: Frame): Body =>
    (unit) =>
      withTries(unit, frame, policy, (attempt) => executor.run(step, { unit: attempt, frame, values }))
  const catches = (failure: PlacedFailure) => failure.isCatchableAt(frame.depth)
  const replay = (input: Json) => runtime.replay?.comparerOf(frame, step, input)
  if (step.onError === 'continue') work.catches = catches

  const { forEach, repeat } = step
  const isLoop = forEach !== undefined || repeat !== undefined
  work.isLoop = isLoop
  work.input = values.shown(isLoop ? 'loop' : 'result')
  work.replay = replay(work.input)
  if (!isLoop) return perform(run, work, once(values, frame))

  const memberFrame = { ...frame, fresh: true }
  const loop: Body = (unit) => {
    const runMember: RunMember = (index, more, permit) => {
      const memberValues = values.with(more)
      const input = memberValues.shown()
      const member: Work = { type: 'item', name: `[${index}]`, kind: step.kind, input, replay: replay(input) }
      if (forEach?.onError === 'collect') member.catches = catches
      return perform(unit, member, (item) => {
        permit?.follow(item)
        return once(memberValues, memberFrame)(item)
      })
    }
    const context = { unit, frame, values }
    return forEach ? runForEach(forEach, context, runMember) : repeat ? runRepeat(repeat, context, runMember) : null
  }
  return perform(run, work, loop)
}

function reasonToSkip({ gate, skippable }: PlannedStep, bindings: RunBindings): string | undefined {
  const isMissed = ({ step, arm }: Arm) => bindings.steps.get(step)?.arm !== arm
  const missed = gate?.groups.filter((group) => group.every(isMissed)).flat() ?? []
  if (missed.length > 0) return `${missed.map(armText).join(' and ')} ${missed.length > 1 ? 'were' : 'was'} not taken`
  const skipped = skippable.find((reference) => isSkipped(reference, bindings))
  return skipped && `It reads ${describeReference(skipped)}, which was skipped`
}

export function settle({ step }: PlannedStep, { error, output, arm }: SpanNode): Settled {
  if (error) return { error: { code: error.code, message: error.message }, arm: FAILED_ARM }
  const result = isRef(output) ? { result: null, large: output } : { result: output }
  const { arms } = definitionOf(step)
  return arm === undefined ? result : { ...result, arm, skips: arm === arms?.skips?.arm ? arms.skips.field : undefined }
}
