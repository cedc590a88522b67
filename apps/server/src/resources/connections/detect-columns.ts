import { definitionOfConnection } from '@skein/connectors/connections'
import { bindStatement, type Fields, mayWrite, readStatement, refusalToWrite } from '@skein/flow'
import { ApiError } from '../../platform/errors.ts'
import type { Org } from '../context.ts'
import { useOutsideRun } from './outside-run.ts'
import { findConnection } from './service.ts'

/** The columns that a statement would give. The database prepares it, and executes nothing. */
export async function detectColumns(org: Org, name: string, query: string): Promise<Fields> {
  const connection = await findConnection(org, name)
  const database = definitionOfConnection(connection.kind).database?.(connection.settings())
  if (!database) throw new ApiError(422, 'invalid-input', `${name} is not a database`)
  const statement = readStatement(query, database.dialect)
  const message = statement.faults[0]?.message ?? refusalToWrite(statement, database, name)
  if (message) throw new ApiError(422, 'invalid-input', message)
  const request = { ...bindStatement(statement, () => null), mayWrite: mayWrite(statement, database) }
  return useOutsideRun(
    org,
    connection,
    async (driver, settings, call) => driver.columns?.(settings, request, call) ?? {},
  )
}
