import * as z from 'zod'
import type { Fields } from '../document/fields.ts'
import { countSchema, durationSchema } from '../document/primitives.ts'
import { checkSql, sqlEffects, sqlNeeds, sqlSlot } from '../kinds/sql-call.ts'
import { defineTool } from './definition.ts'
import { commonToolSettings, describedSettings, toolNameSchema, toToolName } from './settings.ts'

const schema = z.strictObject({
  kind: z.literal('sql'),
  connection: z.string(),
  ...describedSettings,
  name: toolNameSchema.optional(),
  query: z.string().optional(),
  maxRows: countSchema.optional(),
  timeoutMs: durationSchema.optional(),
  ...commonToolSettings,
})

type SqlTool = z.infer<typeof schema>

const STATEMENT: Fields = { query: { type: 'string', description: 'One SQL statement, with its values written in it' } }

export const nameOfSqlTool = ({ name, connection }: SqlTool) => name ?? toToolName(`query_${connection}`)
export const paramsOfSqlTool = ({ query, params = {} }: SqlTool) => (query === undefined ? STATEMENT : params)

const argsOf = (tool: SqlTool) => ({ fields: paramsOfSqlTool(tool) })
const alwaysAsks = ({ approval }: SqlTool) => (typeof approval === 'object' ? !approval.if : approval === true)

export const sql = defineTool(schema, {
  label: 'SQL',
  blank: () => ({ connection: '', query: '' }),
  title: { setting: 'connection' },
  names: (tool) => [nameOfSqlTool(tool)],
  args: argsOf,
  slots: (tool, at) => [{ ...sqlSlot(at), args: argsOf(tool) }],
  check(tool, at, check) {
    const database = checkSql(tool, at, check)
    check.declared(tool.params, [...at, 'params'])
    if (tool.query !== undefined) return
    if (Object.keys(tool.params ?? {}).length > 0)
      check.report(
        'invalid-sql',
        [...at, 'params'],
        'Arguments need a query that reads them. Write one, or remove them',
      )
    if (database && !database.readOnly && !alwaysAsks(tool)) {
      const message = `The model could write any statement to ${tool.connection}. Write the query, use a read-only connection, or ask for approval of every call`
      check.report('missing-input', [...at, 'query'], message)
    }
  },

  calls: null,
  effects: (tool, known) => sqlEffects(tool, known).map((effect) => ({ ...effect, tool: nameOfSqlTool(tool) })),
  keeps: null,
  needs: sqlNeeds,
  shares: null,
})
