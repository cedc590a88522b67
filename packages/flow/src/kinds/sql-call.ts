// What the `sql` step and the `sql` tool have in common.
import type { StepCheck } from '../compile/step-check.ts'
import type { Database, KnownConnections } from '../connections/operation.ts'
import type { Fields } from '../document/fields.ts'
import { own, type Path } from '../json.ts'
import { parseText } from '../references/parse.ts'
import { mayWrite, refusalToWrite, statementIn } from '../sql/statement.ts'
import { INTEGER, listOf, objectOf, type Type, typeOfFields } from '../types/type.ts'
import type { Effect, Need, Slot } from './definition.ts'

export const DEFAULT_MAX_ROWS = 1000

/** With no `query`, a model writes the statement. */
export type SqlSettings = {
  connection: string
  query?: string
  columns?: Fields
  maxRows?: number
  idempotent?: boolean
}

export const sqlSlot = (at: Path): Slot => ({ path: [...at, 'query'], toConnection: true, isStatement: true })

export const sqlNeeds = ({ connection }: SqlSettings, at: Path): Need[] => [
  { kind: 'connection', name: connection, path: [...at, 'connection'] },
]

export const resultOfSql = ({ columns }: SqlSettings): Type =>
  objectOf({ rows: listOf(typeOfFields(columns)), count: INTEGER })

export const effectOfSql = ({ connection }: SqlSettings) => `SQL on ${connection}`

/** On a database that is not known, any statement may write. */
export function sqlEffects(call: SqlSettings, known?: KnownConnections): Effect[] {
  const database = own(known, call.connection)?.database
  function writes(on: Database): boolean {
    const statement = statementIn(call, on.dialect)
    return statement ? mayWrite(statement, on) : !on.readOnly
  }
  if (database && !writes(database)) return []
  return [{ description: effectOfSql(call), isSentOnce: !call.idempotent, result: resultOfSql(call) }]
}

/** Gives the database, if it is known. */
export function checkSql(call: SqlSettings, at: Path, check: StepCheck): Database | undefined {
  const { connection, query = '' } = call
  const known = own(check.connections, connection)
  const database = known?.database
  // One that does not exist is reported with the step's other needs.
  if (known && !database)
    check.report('unknown-connection', [...at, 'connection'], `${connection} is not a database, so it takes no SQL`)
  const statement = database && statementIn(call, database.dialect)
  // A reference that does not parse is reported already, and its marks would be misread as SQL.
  if (!statement || parseText(query).faults.length > 0) return database
  const path = [...at, 'query']
  for (const { code, message, ...more } of statement.faults) check.report(code, path, message, more)
  const refusal = statement.faults.length === 0 && refusalToWrite(statement, database, connection)
  if (refusal) check.report('invalid-sql', path, `${refusal}, so it will fail`, { severity: 'warning' })
  return database
}
