import * as z from 'zod'
import { headersSchema } from '../connections/setting-schemas.ts'

/** A server that an admin adds. Its headers are templates over secrets and context. */
export const remoteServerSchema = z.strictObject({
  url: z
    .url({ protocol: /^https?$/, error: 'Expected an http or https address', abort: true })
    .max(2000)
    .refine((url) => !new URL(url).username && !new URL(url).password, 'Put credentials in a header, from a secret'),
  headers: headersSchema.default({}),
})

/** A program on the server's machine, which only the operator may name. */
export const commandServerSchema = z.strictObject({
  command: z.string().min(1),
  args: z.array(z.string()).default([]),
  env: z.record(z.string(), z.string()).default({}),
  cwd: z.string().optional(),
})

export type RemoteServer = z.infer<typeof remoteServerSchema>
export type CommandServer = z.infer<typeof commandServerSchema>
export type McpServerConfig = RemoteServer | CommandServer
