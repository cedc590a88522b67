import { callSql } from '../calls/sql.ts'
import type { Executor } from '../run/step-context.ts'

export const sql: Executor<'sql'> = {
  run: (step, context) => callSql(context, step, []),
}
