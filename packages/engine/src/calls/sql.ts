import {
  bindStatement,
  type Database,
  DEFAULT_MAX_ROWS,
  effectOfSql,
  formatWithoutMarks,
  type Json,
  type JsonObject,
  mayWrite,
  type Path,
  type Quantity,
  readLiteralStatement,
  refusalToWrite,
  resultOfSql,
  type SqlRequest,
  type SqlSettings,
  statementIn,
} from '@skein/flow'
import { CallError } from '../ports.ts'
import type { StepContext } from '../run/step-context.ts'
import type { StepValues } from '../run/step-values.ts'
import type { Unit } from '../work/unit.ts'
import { callConnection } from './connection.ts'
import { type OutsideCall, shapeOf, unlessSupplied } from './guarded.ts'

export const findDatabase = (unit: Unit, { connection }: SqlSettings) =>
  unit.work(() => unit.runtime.ports.connections.database(connection))

export const statementOfCall = (settings: SqlSettings, { dialect }: Database, fromModel: string) =>
  statementIn(settings, dialect) ?? readLiteralStatement(fromModel, dialect)

/** The call of an `sql` step or tool, whose settings stand at `at` in the step. With no `query`, it runs `fromModel`. */
export async function callSql(
  context: StepContext,
  settings: SqlSettings & { timeoutMs?: Quantity },
  at: Path,
  fromModel = '',
): Promise<Json> {
  const { connection, columns, maxRows = DEFAULT_MAX_ROWS } = settings
  const callee = await findDatabase(context.unit, settings)
  const { database } = callee
  const statement = statementOfCall(settings, database, fromModel)
  const [fault] = statement.faults
  const refusal = fault?.message ?? refusalToWrite(statement, database, connection)
  if (refusal) throw new CallError(fault?.code === 'limit-exceeded' ? fault.code : 'sql-error', refusal)

  const slot = [...at, 'query']
  const isEffect = mayWrite(statement, database)
  function input(revealed: StepValues): JsonObject {
    const bound = bindStatement(statement, (reference) => revealed.bound(reference, slot))
    return { ...bound, mayWrite: isEffect, maxRows, ...(columns && { columns }) } satisfies SqlRequest
  }

  const send = () => callConnection(context, callee, { settings, isSentOnce: isEffect, slot, input })
  const call: OutsideCall = {
    description: effectOfSql(settings),
    isEffect,
    settings,
    references: () => context.values.referencesAt(slot),
    shown() {
      const read = context.values.referencesAt(slot)
      const values = read.map((reference) => [formatWithoutMarks(reference), context.values.bound(reference, slot)])
      return { connection, query: settings.query ?? fromModel, values: Object.fromEntries(values) }
    },
    shape: () => shapeOf(resultOfSql(settings)),
  }
  return unlessSupplied(context, call, send)
}
