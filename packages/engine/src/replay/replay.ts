import { type AgentDocument, isEqual, type Json, type Step, type StepOf } from '@skein/flow'
import type { Notes } from '../journal/events.ts'
import { enclosing, pathOf, type SpanNode } from '../journal/span.ts'
import { executorOf } from '../kinds/index.ts'
import { CallError, type Turn } from '../ports.ts'
import type { Frame } from '../run/frame.ts'
import type { ReplaySource } from '../run-request.ts'
import { type Body, stands, type Verdict, type Work } from '../work/perform.ts'
import { indexChildren, type Unit } from '../work/unit.ts'
import { CallMatcher } from './call-matcher.ts'
import type { EarlierCall } from './earlier-calls.ts'
import { fingerprintOf } from './fingerprint.ts'
import { Forecast, type ReplayTarget } from './forecast.ts'
import { earlierCallsOf } from './preview.ts'
import { resultOf } from './supplied-result.ts'

/** What a replay does about a call of an earlier run. With a `body`, that stands in and the call is not sent. */
export type Settlement = { notes?: Notes; body?: Body }

/** Decides, as a replay reaches each unit of work, whether the earlier run's result for it still holds. */
export class Replay {
  private readonly forecast: Forecast
  private readonly matcher: CallMatcher
  private readonly indexes = new Map<SpanNode, Map<string, SpanNode[]>>()

  constructor(
    private readonly source: ReplaySource,
    target: ReplayTarget,
  ) {
    const { calls, groups } = earlierCallsOf(source)
    this.forecast = new Forecast(source, target, calls)
    const { possible } = this.forecast
    this.matcher = new CallMatcher(groups, new Map(calls.map((call) => [call, possible.newSitesOf(call)])))
  }

  documentOf(run: SpanNode): AgentDocument | undefined {
    return this.forecast.changes.documentOf(run)
  }

  /** What the step at this span knew of its session in the source, if it asked for the same. Later turns are not its past. */
  historyOf(span: SpanNode, step: StepOf<'llm'>): Turn[] | undefined {
    const path = pathOf(span)
    const before = this.source.trace.spans.findLast((one) => one.notes.history && isEqual(pathOf(one), path))
    const run = enclosing(before, 'run')
    const old = run && this.documentOf(run)?.steps?.find(({ name }) => name === step.name)
    return old?.kind === 'llm' && isEqual(old.history, step.history) ? (before?.notes.history as Turn[]) : undefined
  }

  /** The source's span at the same address, unless it is to be ignored. */
  match({ replayed }: Unit, key: string, work: Work): { span: SpanNode; verdict: Verdict } | undefined {
    if (!replayed) return undefined
    const index = this.indexes.get(replayed) ?? indexChildren([replayed])
    this.indexes.set(replayed, index)
    const [span] = index.get(key) ?? []
    if (!span || span.status === 'skipped' || span.notes.supplied || this.forecast.forced.has(span)) return undefined
    const verdict = work.replay?.(span) ?? 'descend'
    if (verdict === 'fresh') return undefined
    // A failure that was caught stands only where it would be caught again.
    const holds = stands(span) && (!span.caught || work.catches !== undefined) && !this.forecast.leadsToForced.has(span)
    return { span, verdict: holds ? verdict : 'descend' }
  }

  /** Asked before any work that is not reused begins, so a call is held back even where the forecast did not see it. */
  settlementOf({ runtime, span }: Unit, work: Work): Settlement | undefined {
    const found = this.matcher.find(runtime.recorder.trace, span, work)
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

  /** The rule for a step, a whole loop or one of its members, with these filled-in values. */
  judgeOf(frame: Frame, step: Step, input: Json, isLoop: boolean): Work['replay'] {
    const { changes } = this.forecast
    return (source) => {
      const isSame =
        changes.hasSameSettings(frame.replayed, step, isLoop || source.caught) && isEqual(source.input, input)
      if (!isSame) return isLoop || executorOf(step).holdsRun ? 'descend' : 'fresh'
      return changes.hasSameSubAgents(step) ? 'reuse' : 'descend'
    }
  }

  /** A loop or a tool call whose parts were all taken over counts as reused too. */
  isMadeOfReused({ parent, type, kind, children }: SpanNode): boolean {
    const isComposite = parent !== undefined && (kind === undefined || children[0]?.type === 'item') && type !== 'model'
    return isComposite && children.length > 0 && children.every((child) => child.reused || child.status === 'skipped')
  }
}

function refuseToRepeat({ description, excerpt, resolution }: EarlierCall): never {
  const fate = resolution ? 'went through in an earlier run' : 'was sent in an earlier run and never answered'
  throw new CallError(
    'interrupted',
    `This call was not sent, since it may repeat one that ${fate}: ${description} with ${excerpt}`,
  )
}
