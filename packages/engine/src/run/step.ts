import {
  type Arm,
  armText,
  definitionOf,
  describeReference,
  FAILED_ARM,
  isEqual,
  isLooping,
  isSkipped,
  type Json,
  own,
  type PlannedStep,
  type ReferencePath,
  withValueAt,
} from '@skein/flow'
import { failIfSupplied } from '../calls/guarded.ts'
import type { SpanNode } from '../journal/span.ts'
import { executorOf } from '../kinds/index.ts'
import { isRef } from '../values/ref.ts'
import { type Body, currentOf, perform, settled, skip, type Work } from '../work/perform.ts'
import type { Unit } from '../work/unit.ts'
import { testCondition } from './condition.ts'
import type { Frame } from './frame.ts'
import { type RunBindings, readsLargeValues, type Settled, withLargeValues } from './large-values.ts'
import { type RunMember, runForEach, runRepeat } from './loops.ts'
import { StepValues } from './step-values.ts'
import { endsWithin, isPartial, testOptionsOf } from './test-options.ts'
import { withTries } from './tries.ts'

/** Decides a step whose dependencies have all settled, and runs it unless it is skipped. */
export async function runStep(run: Unit, frame: Frame, planned: PlannedStep, bindings: RunBindings): Promise<Settled> {
  const { step } = planned
  const { runtime } = run
  const work: Work = { type: 'step', name: step.name, kind: step.kind }
  const test = testOptionsOf(runtime.request, frame)
  const pin = own(test.pins, step.name)
  const current = currentOf(run, step.name)
  // A resume reads nothing for a step that has ended.
  if (current?.status === 'skipped') return {}
  if (current && current.status !== 'running') return settle(planned, settled(current))

  if (step.onError === 'continue') work.catches = (failure) => failure.isCatchableAt(frame.depth)
  const isUnconditional = pin !== undefined && test.only !== undefined
  const reason = isUnconditional ? undefined : reasonToSkip(planned, bindings)
  if (reason) return skipped(run, work, reason)
  if (step.if && !isUnconditional) {
    const { if: condition } = step
    const tested = await reading(run, planned, planned.paths.condition, bindings, (read) =>
      testCondition(condition, new StepValues(planned, read)),
    )
    if ('fault' in tested)
      return settle(planned, await perform(run, { ...work, replay: () => 'fresh' }, () => Promise.reject(tested.fault)))
    if (!tested.isMet) return skipped(run, work, `Its condition does not hold: ${tested.words}`)
    work.notes = { condition: tested.words }
  }
  if (pin !== undefined) return settle(planned, await perform(run, { ...work, notes: { supplied: true } }, () => pin))
  const paths = [...planned.reads, ...planned.paths.loop]
  const span = await reading(run, planned, paths, bindings, (read) => performStep(run, frame, planned, read, work))
  return settle(planned, span)
}

function reading<T>(
  run: Unit,
  { namesOutside: names }: PlannedStep,
  paths: ReferencePath[],
  bindings: RunBindings,
  use: (read: RunBindings) => T | Promise<T>,
): T | Promise<T> {
  return readsLargeValues(paths, bindings) ? withLargeValues(run, { paths, names }, bindings, use) : use(bindings)
}

function skipped(run: Unit, work: Work, reason: string): Settled {
  skip(run, work, reason)
  return {}
}

function performStep(
  run: Unit,
  frame: Frame,
  planned: PlannedStep,
  bindings: RunBindings,
  work: Work,
): Promise<SpanNode> {
  const { step } = planned
  const { runtime } = run
  const test = testOptionsOf(runtime.request, frame)
  const notes = isPartial(planned, test) ? { partial: true } : undefined
  const executor = executorOf(step)
  const values = new StepValues(planned, bindings, executor.destinations?.(step, runtime))
  const policy = executor.keepsOwnTime ? { retry: step.retry } : step
  const once =
    (values: StepValues, frame: Frame): Body =>
    (unit) =>
      withTries(unit, frame, policy, (attempt) => {
        failIfSupplied(attempt)
        return executor.run(step, { unit: attempt, frame, values })
      })
  const replay = (input: Json, differs = false) =>
    runtime.replay?.comparerOf(frame, step, input, { differs: differs || notes !== undefined })

  const { forEach, repeat } = step
  const isLoop = isLooping(step)
  work.isLoop = isLoop
  work.input = values.shown(isLoop ? 'loop' : 'result')
  work.replay = replay(work.input)
  if (notes) work.notes = { ...work.notes, ...notes }
  if (!isLoop) return perform(run, work, once(values, frame))

  const memberFrame = { ...frame, fresh: true }
  const loop: Body = async (unit) => {
    const differs = planned.inside && unit.replayed && !readsTheSame(await unit.read(unit.replayed.input), unit.input)
    const runMember: RunMember = (index, more, permit) => {
      const memberValues = values.with(more)
      const input = memberValues.shown('member')
      const member: Work = {
        type: 'item',
        name: `[${index}]`,
        kind: step.kind,
        input,
        notes,
        replay: replay(input, differs),
      }
      if (forEach?.onError === 'collect') member.catches = (failure) => failure.isCatchableAt(frame.depth)
      return perform(unit, member, (item) => {
        permit?.follow(item)
        return once(memberValues, memberFrame)(item)
      })
    }
    const context = { unit, frame, values }
    if (forEach) return runForEach(forEach, context, runMember)
    // A round that ends early has no outputs for `until` to read.
    const oneRound = endsWithin(planned, test) && { until: { all: [] }, max: 1 }
    return repeat ? runRepeat(oneRound || repeat, context, runMember) : null
  }
  return perform(run, work, loop)
}

/** Whether two inputs of a group's loop are the same, their lists aside. */
const readsTheSame = (a: Json, b: Json) => isEqual(withValueAt(a, ['forEach'], null), withValueAt(b, ['forEach'], null))

function reasonToSkip({ gate, skippable }: PlannedStep, bindings: RunBindings): string | undefined {
  const isMissed = ({ step, arm }: Arm) => bindings.steps.get(step)?.arm !== arm
  const missed = gate?.groups.filter((group) => group.every(isMissed)).flat() ?? []
  if (missed.length > 0) return `${missed.map(armText).join(' and ')} ${missed.length > 1 ? 'were' : 'was'} not taken`
  const skipped = skippable.find((reference) => isSkipped(reference, bindings))
  return skipped && `It reads ${describeReference(skipped)}, which was skipped`
}

export function settle({ step }: PlannedStep, { error, output, arm, notes }: SpanNode): Settled {
  if (error) {
    const { replyStatus: status = null, replyBody = null } = notes
    const [body, largeBody] = isRef(replyBody) ? [null, replyBody] : [replyBody, undefined]
    return { error: { code: error.code, message: error.message, status, body }, largeBody, arm: FAILED_ARM }
  }
  const result = isRef(output) ? { result: null, large: output } : { result: output }
  const { arms } = definitionOf(step)
  return arm === undefined ? result : { ...result, arm, skips: arm === arms?.skips?.arm ? arms.skips.field : undefined }
}
