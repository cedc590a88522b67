import type { Fields } from '../document/fields.ts'
import type { Json } from '../json.ts'
import type { Reference } from '../references/parse.ts'
import type { Statement, ValuePlace } from './statement.ts'

export type Parameter = { value: Json; place: ValuePlace }

/** The text holds a placeholder for each parameter, and nothing of its value. */
export type BoundStatement = { text: string; parameters: Parameter[] }

/** What a database's driver is called with. Unless it `mayWrite`, it runs in a read-only transaction. */
export type SqlRequest = BoundStatement & { mayWrite: boolean; maxRows: number; columns?: Fields }

export function bindStatement({ dialect, holes, rest }: Statement, read: (of: Reference) => Json): BoundStatement {
  const parameters: Parameter[] = []
  const pieces = holes.map(({ before, bare, reference, place }) => {
    function placeholder(value: Json): string {
      parameters.push({ value, place })
      // The spaces keep it from joining a word or a number beside it.
      return dialect === 'mysql' ? ' ? ' : ` $${parameters.length} `
    }
    const value = read(reference)
    if (!Array.isArray(value) || (place !== 'in' && place !== 'not-in')) return before + placeholder(value)
    if (dialect === 'postgres') return `${bare} ${place === 'in' ? '= any' : '<> all'}(${placeholder(value)}`
    return before + (value.map(placeholder).join(',') || 'select null from dual where false')
  })
  return { text: pieces.join('') + rest, parameters }
}
