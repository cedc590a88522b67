import { definitionOfConnection } from '@skein/connectors/connections'
import { bindExamples, FIELD_TYPES, type Fields, mapValues, mayWrite, readStatement, refusalToWrite } from '@skein/flow'
import * as z from 'zod'
import { ApiError } from '../../platform/errors.ts'
import type { Org } from '../context.ts'
import { namedSchema } from '../names.ts'
import { useOutsideRun } from './outside-run.ts'
import { findConnection } from './service.ts'

const typesSchema = z.record(z.string(), z.enum(FIELD_TYPES)).default({})

/** `references` has the type of each reference, by its text, and `declared` that of each column that has one already. */
export const detectionSchema = namedSchema.extend({ query: z.string(), references: typesSchema, declared: typesSchema })

/** The columns that a statement would give. The database prepares it, and executes nothing. */
export async function detectColumns(
  org: Org,
  { name, query, references, declared }: z.infer<typeof detectionSchema>,
): Promise<Fields> {
  const connection = await findConnection(org, name)
  const database = definitionOfConnection(connection.kind).database?.(connection.settings())
  if (!database) throw new ApiError(422, 'invalid-input', `${name} is not a database`)
  const statement = readStatement(query, database.dialect)
  const message = statement.faults[0]?.message ?? refusalToWrite(statement, database, name)
  if (message) throw new ApiError(422, 'invalid-input', message)
  const request = {
    ...bindExamples(statement, references),
    mayWrite: mayWrite(statement, database),
    columns: mapValues(declared, (type) => ({ type })),
  }
  return useOutsideRun(
    org,
    connection,
    async (driver, settings, call) => driver.columns?.(settings, request, call) ?? {},
  )
}
