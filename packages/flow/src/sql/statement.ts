import type { Database, SqlDialect } from '../connections/operation.ts'
import { type ParsedText, parseText, type Reference } from '../references/parse.ts'
import { accessOf, type SqlAccess } from './access.ts'
import { faultOfToken, faultsOfStatement, type SqlFault } from './faults.ts'
import { outlineOf } from './outline.ts'
import { placeAt, type ValuePlace } from './places.ts'
import { firstWordOf, MASK, tokensOf } from './tokens.ts'

/** A reference with the SQL before it. For a list, `bare` is that SQL without its `in (`. */
export type Hole = { before: string; bare: string; reference: Reference; place: ValuePlace }

/** `verb` is its first word. With `faults`, it must not be sent. */
export type Statement = {
  dialect: SqlDialect
  verb: string
  holes: Hole[]
  rest: string
  access: SqlAccess
  faults: SqlFault[]
}

const MOST_FAULTS = 20
const MOST_CHARACTERS = 100_000

/** A statement that an author wrote, whose references are values. */
export const readStatement = (query: string, dialect: SqlDialect) =>
  tooLong(query, dialect) ?? statementOf(query, parseText(query), dialect)

/** A statement that a model wrote, in which nothing is a reference. */
export const readLiteralStatement = (query: string, dialect: SqlDialect) =>
  tooLong(query, dialect) ?? statementOf(query, { parts: [query], faults: [] }, dialect)

const bySettings = new WeakMap<object, Statement>()

/** `readStatement` for a step or a tool, which is read once for all its checks and calls. One with no `query` has none. */
export function statementIn(settings: { query?: string }, dialect: SqlDialect): Statement | undefined {
  if (settings.query === undefined) return undefined
  const kept = bySettings.get(settings)
  const statement = kept?.dialect === dialect ? kept : readStatement(settings.query, dialect)
  bySettings.set(settings, statement)
  return statement
}

export const mayWrite = ({ access }: Statement, { readOnly }: Database) => !readOnly && access !== 'reads'

/** Some writes would get past a read-only transaction, as a procedure that ends it does, so none is sent. */
export function refusalToWrite({ access }: Statement, { readOnly }: Database, connection: string): string | undefined {
  return readOnly && access === 'writes' ? `${connection} is read-only, and this statement is not a read` : undefined
}

function tooLong({ length }: string, dialect: SqlDialect): Statement | undefined {
  if (length <= MOST_CHARACTERS) return undefined
  const message = `A statement has at most ${MOST_CHARACTERS.toLocaleString('en-US')} characters. Give long values and lists by reference`
  return { dialect, verb: '', holes: [], rest: '', access: 'writes', faults: [{ code: 'limit-exceeded', message }] }
}

function statementOf(query: string, { parts }: ParsedText, dialect: SqlDialect): Statement {
  const references = parts.filter((part) => typeof part !== 'string')
  const tokens = tokensOf(masked(query, references), dialect, new Map(references.map(({ range }) => range)))
  const code = tokens.filter(({ type }) => type !== 'comment')
  while (code.at(-1)?.text === ';') code.pop()

  const faults: SqlFault[] = query.includes(MASK)
    ? [{ code: 'invalid-sql', message: 'A statement cannot hold the character NUL' }]
    : [
        ...tokens.flatMap((token, at) => faultOfToken(token, tokens[at - 1], query, dialect) ?? []),
        ...faultsOfStatement(code),
      ]

  const outline = outlineOf(code)
  const indexes = new Map(code.map(({ range: [start] }, at) => [start, at]))
  const holes: Hole[] = []
  let before = ''
  for (const part of parts) {
    if (typeof part === 'string') before = part
    else {
      const at = indexes.get(part.range[0]) ?? Number.NaN
      const place = placeAt(outline, at)
      const opening = place === 'in' ? code[at - 2] : place === 'not-in' && code[at - 3]
      const bare = opening ? before.slice(0, opening.range[0] - part.range[0]) : before
      holes.push({ before, bare, reference: part, place })
      before = ''
    }
  }
  const access = accessOf(code, outline, dialect)
  return { dialect, verb: firstWordOf(code), holes, rest: before, access, faults: faults.slice(0, MOST_FAULTS) }
}

function masked(query: string, references: Reference[]): string {
  let text = ''
  for (const { range } of references) text = (text + query.slice(text.length, range[0])).padEnd(range[1], MASK)
  return text + query.slice(text.length)
}
