import { Prisma } from '../../generated/client.ts'
import type { SqlDialect } from './handles.ts'

type Columns<Row> = { [Name in keyof Row]?: 'TEXT' | 'INTEGER' }

/**
 * A `SELECT` that gives these columns of the rows. They travel as one JSON parameter, so one statement takes any
 * number, at a fraction of the cost of a parameter for each value.
 */
export function selectRows<Row>({ dialect }: { dialect: SqlDialect }, rows: readonly Row[], columns: Columns<Row>) {
  const names = Object.keys(columns) as (keyof Row & string)[]
  const json = JSON.stringify(rows.map((row) => names.map((name) => row[name])))
  const list = Prisma.raw(names.map((name, at) => `CAST(value ->> ${at} AS ${columns[name]}) AS "${name}"`).join(', '))
  return dialect === 'sqlite'
    ? Prisma.sql`SELECT ${list} FROM json_each(${json})`
    : Prisma.sql`SELECT ${list} FROM jsonb_array_elements(CAST(CAST(${json} AS TEXT) AS jsonb))`
}
