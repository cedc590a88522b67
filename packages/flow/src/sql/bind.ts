import type { Fields } from '../document/fields.ts'
import { type Json, own } from '../json.ts'
import { formatReference, type Reference } from '../references/parse.ts'
import type { ValuePlace } from './places.ts'
import type { Hole, Statement } from './statement.ts'

/** A value with the SQL before it. `source` is its reference. One that `isExample` stands for any value of its type. */
export type Parameter = { before: string; value: Json; place: ValuePlace; source: string; isExample?: boolean }

/** The SQL holds nothing of the values. `verb` is its first word, and `rest` follows the last parameter. */
export type BoundStatement = { verb: string; parameters: Parameter[]; rest: string }

/** What a database's driver is called with. Unless it `mayWrite`, it runs in a read-only transaction. */
export type SqlRequest = BoundStatement & { mayWrite: boolean; maxRows: number; columns?: Fields }

export function bindStatement(
  { dialect, verb, holes, rest }: Statement,
  read: (of: Reference, place: ValuePlace) => Json,
): BoundStatement {
  const parameters: Parameter[] = []
  let pending = ''
  function bind({ before, bare, reference, place }: Hole): void {
    const source = formatReference(reference)
    function add(sql: string, value: Json): void {
      parameters.push({ before: pending + sql, value, place, source })
      pending = ''
    }
    const value = read(reference, place)
    if (!Array.isArray(value) || (place !== 'in' && place !== 'not-in')) add(before, value)
    else if (dialect === 'postgres') add(`${bare} ${place === 'in' ? '= any' : '<> all'}(`, value)
    else if (value.length === 0) pending += `${before}select null from dual where false`
    else for (const [i, member] of value.entries()) add(i === 0 ? before : ',', member)
  }
  holes.forEach(bind)
  return { verb, parameters, rest: pending + rest }
}

const FRACTION = 1.5
const EXAMPLES: Record<string, Json> = { number: FRACTION, integer: 1, boolean: true, object: {}, array: [] }

/** To describe a statement before its values are known. `types` names the type of each reference, where that is known. */
export function bindExamples(statement: Statement, types: Record<string, string>): BoundStatement {
  const bound = bindStatement(statement, (reference, place) => {
    const type = own(types, formatReference(reference)) ?? 'any'
    if (place === 'count') return 1
    // A column that is right for a fraction is right for a whole number too.
    return type === 'any' && place !== 'column' ? FRACTION : (own(EXAMPLES, type) ?? null)
  })
  return { ...bound, parameters: bound.parameters.map((parameter) => ({ ...parameter, isExample: true })) }
}

/** The spaces keep a placeholder from joining a word or a number beside it. */
export const sqlOf = ({ parameters, rest }: BoundStatement, placeholder: (of: Parameter, index: number) => string) =>
  parameters.map((parameter, i) => `${parameter.before} ${placeholder(parameter, i)} `).join('') + rest
