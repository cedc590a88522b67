// Whether a statement may write is decided from its text alone, so that a replay's forecast and the run agree.
import type { SqlDialect } from '../connections/operation.ts'
import { HARMLESS_BEFORE_BRACKET } from './built-in-functions.ts'
import { firstWordOf, type Token } from './tokens.ts'

/** One that is `unsure` has the form of a read, and a read-only transaction stops whatever it would write. */
export type SqlAccess = 'reads' | 'unsure' | 'writes'

const BEGINS_A_READ = new Set(['select', 'with', 'values', 'table', 'show', 'explain', 'describe', 'desc'])
const WRITES_OR_LOCKS = new Set(['insert', 'update', 'delete', 'merge', 'analyze', 'analyse', 'lock', ':='])
/** After these, a word and a bracket are a type or a list of columns. */
const BEFORE_A_NAME = new Set(['as', '::', 'with', 'recursive'])

export function accessOf(code: Token[], dialect: SqlDialect): SqlAccess {
  const textAt = (at: number) => code[at]?.text ?? ''

  function callsUnknownFunction({ type, text }: Token, at: number): boolean {
    if (textAt(at + 1) !== '(' || (type !== 'word' && type !== 'name') || BEFORE_A_NAME.has(textAt(at - 1)))
      return false
    const isOfSchema = textAt(at - 1) === '.' && textAt(at - 2) !== 'pg_catalog'
    return isOfSchema || !HARMLESS_BEFORE_BRACKET[dialect].has(text)
  }

  const mayWrite = (token: Token, at: number) =>
    WRITES_OR_LOCKS.has(token.text) ||
    (token.text === 'share' && ['for', 'key'].includes(textAt(at - 1))) ||
    callsUnknownFunction(token, at)

  // A read-only transaction does not stop `into outfile`.
  if (!BEGINS_A_READ.has(firstWordOf(code)) || code.some(({ text }) => text === 'into')) return 'writes'
  return code.some(mayWrite) ? 'unsure' : 'reads'
}
