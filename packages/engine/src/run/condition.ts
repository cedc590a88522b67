import { type Condition, holds, type Json, type Path, stringifyJson, ValueError, valueAt } from '@skein/flow'
import { conditionInWords, operandInWords } from '@skein/flow/wording'
import { shortened } from '../values/start-of.ts'
import type { StepValues } from './step-values.ts'

const SHOWN_OF_VALUE = 80
const SHOWN_IN_ALL = 800

/** `words` say the condition, and the values that decided it. One that cannot be decided fails its step. */
type Tested = { isMet: boolean; words: string } | { fault: ValueError }

export function testCondition(condition: Condition, values: StepValues): Tested {
  const read = new Set<string>()
  const operand = (path: Path): Json => {
    const value = values.get(path)
    if (values.referencesAt(path).length > 0) {
      const written = operandInWords(valueAt(condition, path.slice(1)) ?? null)
      read.add(`${written} was ${shortened(stringifyJson(value), SHOWN_OF_VALUE)}`)
    }
    return value
  }
  try {
    const isMet = holds(condition, ['if'], operand)
    const words = conditionInWords(condition) + (read.size > 0 ? ` (${[...read].join(', ')})` : '')
    return { isMet, words: shortened(words, SHOWN_IN_ALL) }
  } catch (fault) {
    if (fault instanceof ValueError) return { fault }
    throw fault
  }
}
