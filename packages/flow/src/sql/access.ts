// Whether a statement may write is decided from its text alone, so that a replay's forecast and the run agree.
import type { SqlDialect } from '../connections/operation.ts'
import { HARMLESS_BEFORE_BRACKET } from './built-in-functions.ts'
import type { Outline } from './outline.ts'
import { firstWordOf, type Token } from './tokens.ts'

/** One that is `unsure` has the form of a read, and a read-only transaction stops whatever it would write. */
export type SqlAccess = 'reads' | 'unsure' | 'writes'

const BEGINS_A_READ = new Set(['select', 'with', 'values', 'table', 'show', 'explain', 'describe', 'desc'])
const WRITES_OR_LOCKS = new Set(['insert', 'update', 'delete', 'merge', 'analyze', 'analyse', 'lock', ':='])
/** After these, a word and a bracket are a type or a list of columns. */
const BEFORE_A_NAME = new Set(['as', '::', 'with', 'recursive', 'ordinality'])
const BEGINS_A_QUERY = new Set(['select', 'with', 'values', 'table', '('])

export function accessOf(code: Token[], { textAt, openingOf, closingOf }: Outline, dialect: SqlDialect): SqlAccess {
  /** As in `generate_series(1, 2) t(n)` and `with …, t(n) as (select …)`. */
  function namesColumns(at: number): boolean {
    const before = textAt(at - 1)
    if (before === ')') return !['on', 'operator'].includes(textAt(openingOf(at - 1) - 1))
    if (before !== ',') return BEFORE_A_NAME.has(before)
    const after = (offset: number) => textAt(closingOf(at + 1) + offset)
    return (
      after(1) === 'as' && (after(2) === '(' ? BEGINS_A_QUERY.has(after(3)) : /^(not|materialized)$/.test(after(2)))
    )
  }

  function callsUnknownFunction({ type, text }: Token, at: number): boolean {
    if (textAt(at + 1) !== '(' || (type !== 'word' && type !== 'name') || namesColumns(at)) return false
    const isOfSchema = textAt(at - 1) === '.' && textAt(at - 2) !== 'pg_catalog'
    return isOfSchema || !HARMLESS_BEFORE_BRACKET[dialect].has(text)
  }

  const mayWrite = (token: Token, at: number) =>
    WRITES_OR_LOCKS.has(token.text) ||
    (token.text === 'share' && ['for', 'key'].includes(textAt(at - 1))) ||
    callsUnknownFunction(token, at)

  /** Elsewhere, these words may be names. */
  const changesOrLocksRows = ({ text }: Token, at: number) =>
    (text === 'update' || text === 'delete') &&
    ([')', 'for'].includes(textAt(at - 1)) || (textAt(at - 1) === '(' && /^(as|materialized)$/.test(textAt(at - 2))))

  // A read-only transaction does not stop `into outfile`.
  if (!BEGINS_A_READ.has(firstWordOf(code)) || code.some(({ text }) => text === 'into')) return 'writes'
  if (code.some(changesOrLocksRows)) return 'writes'
  return code.some(mayWrite) ? 'unsure' : 'reads'
}
