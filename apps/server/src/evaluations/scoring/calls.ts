import { type SpanNode, spansBelow } from '@skein/engine'
import { failed, PASSED, type ScoreResult } from './score-result.ts'

/** By the name of a step, a tool or a sub-agent, at any depth. A skipped step was not called. */
export function scoreCalled(top: SpanNode | undefined, name: string, wanted: boolean): ScoreResult {
  const called = (top ? spansBelow(top) : []).some(
    (span) => span.name === name && span.type !== 'model' && span.status !== 'skipped',
  )
  return called === wanted ? PASSED : failed(`${name} was ${called ? 'called' : 'not called'}`)
}
