import { DESCRIBED_SETTINGS, SHARED } from '../shared-settings.ts'
import type { ToolWords } from '../words.ts'
import { agentWithTool } from './example.ts'

export const sql: ToolWords<'sql'> = {
  summary: 'Run a statement on a database',
  settings: {
    connection: SHARED.database,
    ...DESCRIBED_SETTINGS,
    name: 'What the model calls, if not `query_` and the connection’s name.',
    query: 'One statement, which reads the arguments as `<<arg.NAME>>`, with no quotes.',
    maxRows: SHARED.maxRows,
    timeoutMs: SHARED.callTimeoutMs,
  },
  rules: [
    'Without `query`, the model writes the statement. That needs a read-only connection or `approval: true`, and a `description` that names the tables.',
  ],
  examples: [
    agentWithTool(`- kind: sql
  connection: shop
  name: find_order
  description: Find an order by its number.
  params: { id: { type: integer } }
  query: select status, total from orders where id = <<arg.id>>`),
  ],
}
