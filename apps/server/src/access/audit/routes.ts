import { route } from '../api/route.ts'
import { auditPageSchema } from './answers.ts'
import { auditQuerySchema, readAudit } from './log.ts'

export const auditRoutes = [
  route({
    method: 'GET',
    path: '/audit',
    permission: 'audit:read',
    summary: 'Page through the audit log, newest first',
    query: auditQuerySchema,
    answers: { 200: auditPageSchema },
    handle: ({ scope, query }) => readAudit(scope, query),
  }),
]
