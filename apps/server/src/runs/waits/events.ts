import { eventKeyFault, type Json, limitMessage, stringifyJson } from '@skein/flow'
import { findEventByIdempotencyKey, type SentEvent, storeEvent, wakeDue } from '@skein/store/suspensions'
import * as z from 'zod'
import { ApiError } from '../../platform/errors.ts'
import type { Scope } from '../context.ts'
import { type Idempotency, idempotencyOf, isSameBody } from '../idempotency.ts'

export const eventSchema = z.strictObject({
  key: z.string().superRefine((key, issues) => {
    const message = eventKeyFault(key)
    if (message) issues.addIssue({ code: 'custom', message })
  }),
  data: z.custom<Json>().optional(),
})

/** Resolves once the event is on disk. From then on it reaches its runs, whatever becomes of this process. */
export async function sendEvent(
  scope: Scope,
  { key, data = null }: z.infer<typeof eventSchema>,
  idempotencyKey: string | undefined,
): Promise<SentEvent> {
  const { app, actor } = scope
  if (Buffer.byteLength(stringifyJson(data)) > app.settings.limits.resultBytes) {
    const message = limitMessage("The event's data", 'resultBytes', app.settings.limits)
    throw new ApiError(422, 'limit-exceeded', message, { limit: 'resultBytes' })
  }
  // Senders that reach different agents send different events.
  const reach = `events to ${actor.agents?.toSorted().join() ?? 'all agents'}`
  const idempotency = idempotencyKey ? idempotencyOf(scope, reach, idempotencyKey, { key, data }) : undefined
  const sent = await scope.db.transaction(
    async (db) =>
      (idempotency && (await sentBefore({ ...scope, db }, idempotency))) ??
      storeEvent(db, { key, data, agents: actor.agents, idempotency }),
  )
  // The sweeper wakes the runs that this leaves, so a failure here must not make the sender try again.
  const woken = await wakeDue(scope.db, { event: key }).catch((err) => app.log.debug({ err }, 'Waking runs failed'))
  for (const { runId, message } of woken?.posted ?? []) app.dispatcher.wake(runId, [message])
  return sent
}

async function sentBefore(scope: Scope, { key, bodyHash }: Idempotency): Promise<SentEvent | undefined> {
  const first = await findEventByIdempotencyKey(scope.db, key)
  if (!first || isSameBody(scope, first.bodyHash ?? '', bodyHash)) return first ?? undefined
  throw new ApiError(422, 'idempotency-key-reused', 'This Idempotency-Key was already used for another event')
}
