import * as z from 'zod'
import { named, timeSchema } from '../../platform/http/answers.ts'
import { isoTime } from '../../platform/wire.ts'
import { route } from '../context.ts'
import { eventSchema, sendEvent } from './events.ts'

export const eventRoutes = [
  route({
    method: 'POST',
    path: '/events',
    permission: 'runs:execute',
    agents: 'handler-checks',
    summary: 'Send an event to the runs that wait for it, now or later',
    headers: ['Idempotency-Key'],
    body: eventSchema,
    answers: { 200: named('SentEvent', z.object({ id: z.string(), key: z.string(), sentAt: timeSchema })) },
    async handle({ scope, body, request }) {
      const { id, sentAt } = await sendEvent(scope, body, request.headers['idempotency-key']?.toString())
      return { id, key: body.key, sentAt: isoTime(sentAt) }
    },
  }),
]
