import type { Condition, Step } from '@skein/flow'
import { conditionInWords, operandInWords } from '@skein/flow/wording'
import type { SummaryRow } from './summary.ts'

/** A condition as a node has room for it, and as a whole. */
export type ConditionWords = { short: string; whole: string }

/** About what two lines of a node hold. */
const MOST_LETTERS = 46
/** Texts in quotes are matched only to be passed over. */
const TEXT_OR_PATH = /"(?:\\.|[^"\\])*"|\b[a-z]+(?:\.\w+|\[[\d*]+\])+/g

const withPaths = (words: string, change: (path: string) => string) =>
  words.replace(TEXT_OR_PATH, (found) => (found.startsWith('"') ? found : change(found)))

const withoutRoots = (words: string) => withPaths(words, (path) => path.replace(/^(step|input|loop\.result)\./, ''))

const isUnwritten = (condition: Condition) => 'op' in condition && condition.left === ''

/** References lose their roots first, and then all but their last field. */
export function conditionWords(condition: Condition): ConditionWords {
  if (isUnwritten(condition)) return { short: '…', whole: '…' }
  const whole = conditionInWords(condition)
  const plain = withoutRoots(whole)
  const short = plain.length > MOST_LETTERS ? withPaths(whole, (path) => path.replace(/^.*\./, '')) : plain
  return { short, whole }
}

/** A frame has room to say what its loop goes over, or when it ends. */
export function loopInWords({ forEach, repeat }: Step): SummaryRow | undefined {
  if (repeat) {
    const detail = `up to ${repeat.max}`
    if (isUnwritten(repeat.until)) return { label: 'Enter a condition to end on', unset: true, detail }
    return { label: `until ${withoutRoots(conditionInWords(repeat.until))}`, detail }
  }
  if (!forEach) return undefined
  const detail = forEach.concurrency ? `${forEach.concurrency} at once` : undefined
  if (forEach.in === '') return { label: 'Wire a list here', unset: true, detail }
  return { label: `for each of ${withoutRoots(operandInWords(forEach.in))}`, detail }
}
