import type { Problem, Range } from '../compile/problem.ts'
import type { SqlDialect } from '../connections/operation.ts'
import { MASK, type Token } from './tokens.ts'

export type SqlFault = Pick<Problem, 'code' | 'message' | 'range' | 'fix'>

const invalid = (message: string, range?: Range): SqlFault => ({ code: 'invalid-sql', message, range })

const NOT_A_NAME = 'A reference is a value, and cannot name a table or a column'
const AFTER_A_SORT_KEY = ['', ',', ')', 'asc', 'desc', 'limit']

/** After these, PostgreSQL takes only a text in quotes. */
const TYPES_OF_LITERALS = ['interval', 'date', 'time', 'timestamp', 'timestamptz']

const TRANSACTION_CONTROL =
  /^(begin|commit|rollback|abort|end|savepoint|release|xa|(start|prepare) transaction|set (\S+ ){0,4}(transaction|autocommit))( |$)/

/** What is wrong with a statement as a whole. `code` is its tokens, without comments and a final semicolon. */
export function faultsOfStatement(code: Token[]): SqlFault[] {
  const [first] = code
  if (!first) return [invalid('Write the statement')]
  if (first.type === 'reference')
    return [invalid('A reference is a value, and cannot be the statement or a part of it', first.range)]
  const opening = code.slice(0, 6).map(({ text }) => text)
  if (TRANSACTION_CONTROL.test(opening.join(' ')))
    return [
      invalid('Each statement runs in a transaction of its own, which it cannot begin, change or end', first.range),
    ]
  const semicolon = code.find(({ text }) => text === ';')
  if (semicolon) return [invalid('Only one statement can run at a time. Send each by itself', semicolon.range)]
  const stream = first.text === 'copy' && code.find(({ text }) => text === 'stdin' || text === 'stdout')
  if (stream) return [invalid('COPY has no stream to use here. Use SELECT or INSERT', stream.range)]
  return referencesForNames(code).map(({ range }) => ({ code: 'bad-reference', message: NOT_A_NAME, range }))
}

/** The database would refuse these with a puzzling message or, after `order by`, sort nothing. */
function referencesForNames(code: Token[]): Token[] {
  /** For each open bracket, whether it holds a query. In any other, as in `extract(… from …)`, a value follows `from`. */
  const holdsQuery = [true]
  return code.filter(({ type, text, range }, at) => {
    const near = (offset: number) => code[at + offset]?.text ?? ''
    if (text === '(') holdsQuery.push(near(1) === 'select')
    if (text === ')') holdsQuery.pop()
    if (type !== 'reference') return false
    if (near(-1) === 'from') return holdsQuery.at(-1) && near(-2) !== 'distinct'
    if (near(-1) === 'by') return ['order', 'group'].includes(near(-2)) && AFTER_A_SORT_KEY.includes(near(1))
    const isJoined = near(-1).endsWith('_') && code[at - 1]?.range[1] === range[0]
    return isJoined || ['join', 'into', 'update', 'table', '.'].includes(near(-1))
  })
}

/** `query` is the text as it was written, in which references are not masked. */
export function faultOfToken(
  token: Token,
  before: Token | undefined,
  query: string,
  dialect: SqlDialect,
): SqlFault | undefined {
  const { type, text, range, isUnclosed } = token
  if (isUnclosed) return invalid(`This ${type === 'comment' ? 'comment' : 'quote'} is never closed`, range)
  if (type === 'placeholder')
    return invalid(`${text} has no value. Write the value in its place, or a reference, which is bound for you`, range)
  if (dialect === 'mysql' && /^\/\*M?!/.test(text))
    return invalid('MySQL runs what stands in /*! … */. Write it without these marks', range)
  if (dialect === 'mysql' && text.startsWith('"') && text.includes('\\"'))
    return invalid('MySQL reads \\" in two ways, depending on its mode. Put this text in single quotes', range)
  if (!text.includes(MASK)) return undefined
  const misplaced = type === 'reference' ? undefined : misplacedReference(token, query, dialect)
  const value = misplaced ? misplaced.fix?.text : query.slice(...range)
  if (value && dialect === 'postgres' && before && TYPES_OF_LITERALS.includes(before.text))
    return referenceAsLiteral(before.text, value, [before.range[0], range[1]])
  return misplaced && { code: 'bad-reference', range, ...misplaced }
}

function referenceAsLiteral(type: string, value: string, range: Range): SqlFault {
  const text = `${value}::${type}`
  const forNumber = type === 'interval' ? ". For a number of days, multiply it: … * interval '1 day'" : ''
  const message = `PostgreSQL takes no reference after ${type}. Write ${text}${forNumber}`
  return { code: 'bad-reference', range, message, fix: { range, text } }
}

function misplacedReference(token: Token, query: string, dialect: SqlDialect): Pick<SqlFault, 'message' | 'fix'> {
  const { type, text, range } = token
  if (type === 'comment') return { message: 'A reference in a comment is not bound. Remove it, or put \\ before it' }
  if (type === 'name') return { message: NOT_A_NAME }
  const message = 'A reference within quotes would not be bound'
  const quote = text.charAt(0)
  if (quote !== "'" && quote !== '"') return { message: `${message}. Move it out of them` }

  const pieces = [...text.slice(1, -1).matchAll(/\0+|[^\0]+/g)].map(({ 0: piece, index }) => {
    const written = query.slice(range[0] + 1 + index, range[0] + 1 + index + piece.length)
    return piece.startsWith(MASK) ? written : quote + written + quote
  })
  if (pieces.length === 1)
    return { message: `${message}. Leave them out: a value needs none`, fix: { range, text: pieces.join('') } }
  const joined = dialect === 'mysql' ? `concat(${pieces.join(', ')})` : `(${pieces.join(' || ')})`
  return { message: `${message}. Join it to the text, also for LIKE: ${joined}`, fix: { range, text: joined } }
}
