import * as z from 'zod'
import { anyObjectSchema, named } from '../../platform/http/answers.ts'

export const mcpServerSchema = named(
  'McpServer',
  z.object({ name: z.string(), url: z.string().nullable(), headers: z.record(z.string(), z.string()) }),
)

export type McpServerView = z.infer<typeof mcpServerSchema>

export const mcpServerListSchema = named('McpServerList', z.object({ servers: z.array(mcpServerSchema) }))

const mcpToolSchema = named(
  'McpTool',
  z.object({
    name: z.string(),
    description: z.string(),
    parameters: anyObjectSchema.describe('A JSON Schema'),
    readOnly: z.boolean(),
    idempotent: z.boolean(),
  }),
)

export const mcpToolListSchema = named('McpToolList', z.object({ tools: z.array(mcpToolSchema) }))
