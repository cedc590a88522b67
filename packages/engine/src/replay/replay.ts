import { type AgentDocument, historySettingOf, isEqual, type Json, KINDS, type Step } from '@skein/flow'
import type { Notes, SpanType } from '../journal/events.ts'
import { enclosing, pathOf, type SpanNode } from '../journal/span.ts'
import { CallError, type HistoryTurn } from '../ports.ts'
import type { Frame } from '../run/frame.ts'
import type { ReplaySource } from '../run-request.ts'
import type { MaybeRef } from '../values/ref.ts'
import type { Body, ReplayAction, Work } from '../work/perform.ts'
import type { Unit } from '../work/unit.ts'
import { CallMatcher } from './call-matcher.ts'
import { stepIn } from './changes.ts'
import type { EarlierCall } from './earlier-calls.ts'
import { fingerprintOf } from './fingerprint.ts'
import { Forecast, type ReplayTarget } from './forecast.ts'
import { hasEffectAt } from './possible-effects.ts'
import type { ReplayRules } from './rules.ts'
import { isPlainGroup, stepSpansIn } from './step-spans.ts'
import { resultOf } from './supplied-result.ts'

/** What a replay does about a call of an earlier run. With a `body`, that is a stub and the call is not sent. */
export type CallOverride = { notes?: Notes; body?: Body }

/** Decides, as a replay reaches each unit of work, whether the earlier run's result for it still holds. */
export class Replay {
  private readonly rules: ReplayRules
  private readonly matcher: CallMatcher
  private readonly indexes = new Map<SpanNode, Map<string, SpanNode>>()

  constructor(
    private readonly source: ReplaySource,
    target: ReplayTarget,
  ) {
    const { calls, groups } = source.earlier
    const { rules, possible } = new Forecast(source, target, calls)
    this.rules = rules
    const moved = calls.map((call) => [call, possible.newSitesOf(call)] as const)
    // A step that now only reads cannot repeat its call. Nobody was asked about that call, so it must not stop the step.
    const watched = moved.filter(([call, sites]) => call.resolution || sites.length > 0 || hasEffectAt(target, call))
    this.matcher = new CallMatcher(groups, new Map(watched))
  }

  documentOf(run: SpanNode): AgentDocument | undefined {
    return this.rules.changes.documentOf(run)
  }

  /** What the step at this span knew of its session in the source, if it asked for the same. Later turns are not its past. */
  historyOf(span: SpanNode, step: Step): MaybeRef<HistoryTurn[]> | undefined {
    const path = pathOf(span)
    const before = this.source.trace.spans.findLast((one) => one.notes.history && isEqual(pathOf(one), path))
    const run = enclosing(before, 'run')
    const old = stepIn(run && this.documentOf(run), step.name)
    const isSame = old !== undefined && isEqual(historySettingOf(old), historySettingOf(step))
    return isSame ? (before?.notes.history as MaybeRef<HistoryTurn[]>) : undefined
  }

  /** The source's span at the same address. */
  spanAt(parent: Unit, type: SpanType, key: string): SpanNode | undefined {
    let holder = parent
    while (type === 'step' && holder.parent && isPlainGroup(holder.span)) holder = holder.parent
    const { replayed } = holder
    if (!replayed) return undefined
    const index =
      this.indexes.get(replayed) ??
      new Map([...replayed.children.map((one) => [one.key, one] as const), ...stepSpansIn(replayed)])
    this.indexes.set(replayed, index)
    const span = index.get(key)
    // A result that a person supplied comes from `overrideOf` each time, so that the new span records it too.
    return span?.type !== type || span.notes.supplied ? undefined : span
  }

  /** What to do with that span, whose input has this value. Nothing, if it is to be ignored. */
  match(span: SpanNode, input: Json, work: Work): { span: SpanNode; action: ReplayAction } | undefined {
    const action = this.rules.actionForWork(span, work.replay?.(span, input) ?? 'descend', work.catches !== undefined)
    return action === 'fresh' ? undefined : { span, action }
  }

  /** Asked before any work that is not reused begins, so a call is held back even where the forecast did not see it. */
  overrideOf(parent: Unit, work: Work): CallOverride | undefined {
    const found = this.matcher.find(parent, work)
    if (!found) return undefined
    const { call, isSure } = found
    const { id, resolution } = call
    if (resolution?.action === 'resend')
      return { notes: { resolved: { call: id, action: 'resend', by: resolution.by } } }
    if (!resolution || !isSure) return { body: () => refuseToRepeat(call) }
    const changed = fingerprintOf(work.input ?? null) !== call.input || undefined
    const resolved = { call: id, action: resolution.action, by: resolution.by, changed }
    return { notes: { supplied: true, resolved }, body: () => resultOf(call) }
  }

  /** For a step, a whole loop or one of its members, with these filled-in values. `differs` counts as a change of them. */
  comparerOf({ replayed: before }: Frame, step: Step, input: Json, { differs }: { differs: boolean }): Work['replay'] {
    return (span, earlier) =>
      this.rules.compareStep(span, { step, before }, { areSame: !differs && isEqual(earlier, input) })
  }

  /** A loop, a group or a tool call whose parts were all taken over counts as reused too. */
  isMadeOfReused({ parent, type, kind, children }: SpanNode): boolean {
    const holdsParts = kind === undefined || KINDS[kind].holdsSteps || children[0]?.type === 'item'
    const isComposite = parent !== undefined && holdsParts && type !== 'model'
    return isComposite && children.length > 0 && children.every((child) => child.reused || child.status === 'skipped')
  }
}

function refuseToRepeat({ description, excerpt, resolution }: EarlierCall): never {
  const earlier = resolution ? 'went through in an earlier run' : 'was sent in an earlier run and never answered'
  throw new CallError(
    'interrupted',
    `This call was not sent, since it may repeat one that ${earlier}: ${description} with ${excerpt}`,
  )
}
