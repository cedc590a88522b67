import {
  type Database,
  DEFAULT_MAX_ROWS,
  mayWrite,
  nameOfSqlTool,
  paramsOfSqlTool,
  SQL_PRODUCTS,
  type ToolOf,
  toText,
} from '@skein/flow'
import { callSql, findDatabase, statementOfCall } from '../calls/sql.ts'
import { withTimeout } from '../work/timeout.ts'
import { type Callable, callable, type ToolExecutor } from './tool.ts'

/** What a model must know to write the statement itself. */
function instructions({ maxRows = DEFAULT_MAX_ROWS }: ToolOf<'sql'>, { dialect, readOnly }: Database): string {
  const what = `Runs one statement on a ${readOnly ? 'read-only ' : ''}${SQL_PRODUCTS[dialect]} database.`
  return `${what} It fails if it gives more than ${maxRows} rows. information_schema lists the tables and their columns.`
}

function explanation(tool: ToolOf<'sql'>, database: Database, fromModel: string): string {
  const does = mayWrite(statementOfCall(tool, database, fromModel), database) ? 'may change data' : 'only reads'
  return `Its statement ${does} on ${tool.connection}${tool.query === undefined ? '.' : `: ${tool.query}`}`
}

export const sql: ToolExecutor<'sql'> = {
  async callables(tool, at, { unit }) {
    const { database } = await findDatabase(unit, tool)
    const told = [tool.description, tool.query === undefined && instructions(tool, database)].filter(Boolean)
    const call: Callable['call'] = async ({ query = '' }, context) =>
      withTimeout(context.unit, tool.timeoutMs, 'The statement', () => callSql(context, tool, at, toText(query)))
    const explain: Callable['explain'] = ({ bindings }) =>
      explanation(tool, database, toText(bindings.arg?.query ?? ''))
    return [{ ...callable(nameOfSqlTool(tool), told.join('\n\n'), paramsOfSqlTool(tool), call), explain }]
  },
}
