import type { Database, SqlDialect } from '../connections/operation.ts'
import { type ParsedText, parseText, type Reference } from '../references/parse.ts'
import { accessOf, type SqlAccess } from './access.ts'
import { faultOfToken, faultsOfStatement, type SqlFault } from './faults.ts'
import { MASK, type Token, tokensOf } from './tokens.ts'

/** Where a value stands: alone in `in (…)` or `not in (…)`, as a named column, beside `=` or `<>`, or beside `<`, `*` and the like. */
export type ValuePlace = 'in' | 'not-in' | 'column' | 'equality' | 'operand' | 'other'

/** A reference with the SQL before it. For a list, `bare` is that SQL without its `in (`. */
export type Hole = { before: string; bare: string; reference: Reference; place: ValuePlace }

/** With `faults`, it must not be sent. */
export type Statement = { dialect: SqlDialect; holes: Hole[]; rest: string; access: SqlAccess; faults: SqlFault[] }

const MOST_FAULTS = 20

/** A statement that an author wrote, whose references are values. */
export const readStatement = (query: string, dialect: SqlDialect) => statementOf(query, parseText(query), dialect)

/** A statement that a model wrote, in which nothing is a reference. */
export const readLiteralStatement = (query: string, dialect: SqlDialect) =>
  statementOf(query, { parts: [query], faults: [] }, dialect)

export const mayWrite = ({ access }: Statement, { readOnly }: Database) => !readOnly && access !== 'reads'

/** Some writes would get past a read-only transaction, as a procedure that ends it does, so none is sent. */
export function refusalToWrite({ access }: Statement, { readOnly }: Database, connection: string): string | undefined {
  return readOnly && access === 'writes' ? `${connection} is read-only, and this statement is not a read` : undefined
}

function statementOf(query: string, { parts }: ParsedText, dialect: SqlDialect): Statement {
  const references = parts.filter((part) => typeof part !== 'string')
  const tokens = tokensOf(masked(query, references), dialect, new Map(references.map(({ range }) => range)))
  const code = tokens.filter(({ type }) => type !== 'comment')
  while (code.at(-1)?.text === ';') code.pop()

  const faults: SqlFault[] = query.includes(MASK)
    ? [{ code: 'invalid-sql', message: 'A statement cannot hold the character NUL' }]
    : [...tokens.flatMap((token) => faultOfToken(token, query, dialect) ?? []), ...faultsOfStatement(code)]

  const indexes = new Map(code.map(({ range: [start] }, at) => [start, at]))
  const holes: Hole[] = []
  let before = ''
  for (const part of parts) {
    if (typeof part === 'string') before = part
    else {
      const { place, opening } = placeAt(code, indexes.get(part.range[0]) ?? Number.NaN)
      const bare = opening ? before.slice(0, opening.range[0] - part.range[0]) : before
      holes.push({ before, bare, reference: part, place })
      before = ''
    }
  }
  return { dialect, holes, rest: before, access: accessOf(code, dialect), faults: faults.slice(0, MOST_FAULTS) }
}

function masked(query: string, references: Reference[]): string {
  let text = ''
  for (const { range } of references) text = (text + query.slice(text.length, range[0])).padEnd(range[1], MASK)
  return text + query.slice(text.length)
}

function placeAt(code: Token[], at: number): { place: ValuePlace; opening?: Token } {
  const near = (offset: number) => code[at + offset]?.text ?? ''
  if (near(-2) === 'in' && near(-1) === '(' && near(1) === ')')
    return near(-3) === 'not' ? { place: 'not-in', opening: code[at - 3] } : { place: 'in', opening: code[at - 2] }
  if (['select', ','].includes(near(-1)) && near(1) === 'as') return { place: 'column' }
  const isBeside = (operators: string) => operators.split(' ').some((one) => one === near(-1) || one === near(1))
  if (isBeside('< > <= >= + - * / between')) return { place: 'operand' }
  return { place: isBeside('= <> != <=>') ? 'equality' : 'other' }
}
