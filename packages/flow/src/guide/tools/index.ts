import type { ToolKind } from '../../tools/index.ts'
import type { ToolWords } from '../words.ts'
import { action } from './action.ts'
import { agent } from './agent.ts'
import { code } from './code.ts'
import { http } from './http.ts'
import { knowledge } from './knowledge.ts'
import { mcp } from './mcp.ts'
import { memory } from './memory.ts'
import { sql } from './sql.ts'

export const TOOL_WORDS: { [K in ToolKind]: ToolWords<K> } = { action, agent, code, http, knowledge, mcp, memory, sql }
