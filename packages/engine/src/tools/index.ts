import type { ToolKind } from '@skein/flow'
import { action } from './action.ts'
import { agent } from './agent.ts'
import { code } from './code.ts'
import { http } from './http.ts'
import { knowledge } from './knowledge.ts'
import { mcp } from './mcp.ts'
import { memory } from './memory.ts'
import { sql } from './sql.ts'
import type { ToolExecutor } from './tool.ts'

// An agent tool runs steps, so these modules import each other. Getters read them only once all have loaded.
const TOOL_EXECUTORS: { [K in ToolKind]: () => ToolExecutor<K> } = {
  agent: () => agent,
  action: () => action,
  sql: () => sql,
  http: () => http,
  code: () => code,
  mcp: () => mcp,
  knowledge: () => knowledge,
  memory: () => memory,
}

export const executorOfTool = (kind: ToolKind) => TOOL_EXECUTORS[kind]() as ToolExecutor<ToolKind>
