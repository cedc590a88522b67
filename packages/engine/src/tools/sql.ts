import {
  type Database,
  DEFAULT_MAX_ROWS,
  nameOfSqlTool,
  paramsOfSqlTool,
  SQL_PRODUCTS,
  type ToolOf,
  toText,
} from '@skein/flow'
import { callSql, findDatabase } from '../calls/sql.ts'
import { withTimeout } from '../work/timeout.ts'
import { type Callable, callable, type ToolExecutor } from './tool.ts'

/** What a model must know to write the statement itself. */
function instructions({ maxRows = DEFAULT_MAX_ROWS }: ToolOf<'sql'>, { dialect, readOnly }: Database): string {
  const what = `Runs one statement on a ${readOnly ? 'read-only ' : ''}${SQL_PRODUCTS[dialect]} database.`
  return `${what} It fails if it gives more than ${maxRows} rows. information_schema lists the tables and their columns.`
}

export const sql: ToolExecutor<'sql'> = {
  async callables(tool, at, { unit }) {
    const howTo = tool.query === undefined && instructions(tool, (await findDatabase(unit, tool)).database)
    const call: Callable['call'] = async ({ query = '' }, context) =>
      withTimeout(context.unit, tool.timeoutMs, 'The statement', () => callSql(context, tool, at, toText(query)))
    return [
      callable(
        nameOfSqlTool(tool),
        [tool.description, howTo].filter(Boolean).join('\n\n'),
        paramsOfSqlTool(tool),
        call,
      ),
    ]
  },
}
