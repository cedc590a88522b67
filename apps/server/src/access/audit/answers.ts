import * as z from 'zod'
import { anyObjectSchema, named, timeSchema } from '../../platform/http/answers.ts'

const auditEntrySchema = named(
  'AuditEntry',
  z.object({
    id: z.string(),
    at: timeSchema,
    action: z.string(),
    actor: z.object({ type: z.string(), id: z.string(), name: z.string() }),
    subject: z.string(),
    details: anyObjectSchema,
  }),
)

export const auditPageSchema = named(
  'AuditPage',
  z.object({ entries: z.array(auditEntrySchema), nextCursor: z.string().nullable() }),
)
