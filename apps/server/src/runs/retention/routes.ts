import { route } from '../context.ts'
import { retentionStateSchema } from './answers.ts'
import { getRetention, retentionSchema, setRetention } from './service.ts'

export const retentionRoutes = [
  route({
    method: 'GET',
    path: '/retention',
    permission: 'runs:read',
    summary: 'Tell how long ended runs are kept',
    answers: { 200: retentionStateSchema },
    handle: ({ scope }) => getRetention(scope),
  }),
  route({
    method: 'PUT',
    path: '/retention',
    permission: 'connections:manage',
    summary: 'Delete runs this many days after they end, or with null keep them all',
    body: retentionSchema,
    answers: { 200: retentionStateSchema },
    handle: ({ scope, body }) => setRetention(scope, body.days),
  }),
]
