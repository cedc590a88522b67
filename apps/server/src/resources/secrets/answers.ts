import * as z from 'zod'
import { named, timeSchema } from '../../platform/http/answers.ts'
import { TOKEN_STATES } from './values.ts'

const secretSummarySchema = named(
  'Secret',
  z.object({
    name: z.string(),
    oauth: z.boolean(),
    consent: z.object({ state: z.enum(TOKEN_STATES) }).optional(),
    updatedAt: timeSchema,
    updatedBy: z.string(),
    usedBy: z.array(z.object({ slug: z.string(), live: z.boolean() })),
    mcpServers: z.array(z.string()).optional(),
    connections: z.array(z.string()).optional(),
  }),
)

export const secretListSchema = named('SecretList', z.object({ secrets: z.array(secretSummarySchema) }))
export const savedSecretSchema = named('SavedSecret', z.object({ name: z.string() }))
export const secretTestSchema = named('SecretTest', z.object({ expiresInSeconds: z.number() }))
