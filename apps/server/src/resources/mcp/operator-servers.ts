import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { commandServerSchema } from '@skein/connectors/mcp'
import * as z from 'zod'
import { schemaError } from '../../platform/errors.ts'
import { connectionNameSchema } from '../names.ts'

const fileSchema = z.object({
  mcpServers: z.record(
    connectionNameSchema,
    commandServerSchema.extend({ type: z.literal('stdio').optional(), orgs: z.array(z.string()).optional() }),
  ),
})

export type OperatorServers = z.infer<typeof fileSchema>['mcpServers']

/** Local commands come from `mcp.json` in the data folder, which no request can write. It is read once, at start. */
export function readOperatorServers(dataDir: string): OperatorServers {
  const path = join(dataDir, 'mcp.json')
  if (!existsSync(path)) return {}
  try {
    return fileSchema.parse(JSON.parse(new TextDecoder().decode(readFileSync(path)))).mcpServers
  } catch (error) {
    const { message } = error instanceof z.ZodError ? schemaError(error) : (error as Error)
    throw new Error(`${path} is not valid: ${message}`)
  }
}
