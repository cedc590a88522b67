import { pipeline } from 'node:stream/promises'
import type { JournalEvent } from '@skein/engine'
import { stringifyJson } from '@skein/flow'
import type { FastifyReply } from 'fastify'
import { isoTime, isoTimeOrNull } from '../../platform/wire.ts'
import type { Follower } from '../../runs/records/feed.ts'
import { hasEnded, isWithin, type OpenTrace, openTrace, recordOf, spanId, viewOf } from '../../runs/records/read.ts'
import type { Org } from '../context.ts'
import type { RunEvent, SpanEventData } from './answers.ts'
import { publicRun } from './shapes.ts'

const HEARTBEAT_MS = 15_000

const frame = (event: RunEvent['event'], data: RunEvent['data'], id?: number) =>
  `${id === undefined ? '' : `id: ${id}\n`}event: ${event}\ndata: ${stringifyJson(data)}\n\n`

/**
 * Answers with the run's events after the one with the id `lastId`, until the run ends. An id is the number of journal
 * events up to and including its own, so it means the same on any server and after any restart.
 */
export async function sendEvents(org: Org, runId: string, lastId: number, reply: FastifyReply): Promise<FastifyReply> {
  const { rootId } = await recordOf(org, runId)
  const follower = org.app.feed.follow(rootId)
  const { raw } = reply
  raw.once('close', () => follower.close())
  reply
    .headers({ 'content-type': 'text/event-stream', 'cache-control': 'no-cache', 'x-accel-buffering': 'no' })
    .hijack()
  for (const [name, value] of Object.entries(reply.getHeaders())) if (value !== undefined) raw.setHeader(name, value)
  raw.flushHeaders()
  try {
    await pipeline(frames(org, runId, lastId, follower), raw)
  } catch (err) {
    const callerLeft = (err as NodeJS.ErrnoException).code?.startsWith('ERR_STREAM_')
    if (!callerLeft) org.app.log.error({ err, runId }, 'A stream of events failed')
  } finally {
    follower.close()
  }
  return reply
}

async function* frames(org: Org, runId: string, lastId: number, follower: Follower): AsyncGenerator<string> {
  let open: OpenTrace | undefined
  let sent = lastId
  let toldOfWaitAt = -1
  for (;;) {
    // The record comes before the journal: if it says that the run has ended, the journal holds that end.
    const record = follower.takeStale() ? await recordOf(org, runId) : undefined
    if (record || !open) open = await openTrace(org, runId)
    const { root, journal, top } = open
    const isOurs = (span: number) => isWithin(journal.trace.spans[span], top)
    const textFrame = (span: number) => {
      const piece = follower.takeText(span)
      return piece && isOurs(span)
        ? [frame('text', { type: 'text', span: spanId(root.id, span), offset: piece.at, text: piece.text })]
        : []
    }

    for (let event = journal.events[sent]; event; event = journal.events[sent]) {
      sent++
      if (event.type === 'ended' || event.type === 'retried') yield* textFrame(event.span)
      const data = isOurs(event.span) && publicEvent(root.id, event)
      if (data) yield frame(data.type, data, sent)
    }
    for (const span of [...follower.texts.keys()]) if (journal.trace.spans[span]) yield* textFrame(span)

    if (record && hasEnded(record)) {
      yield frame('end', publicRun(await viewOf(org, record)), journal.events.length + 1)
      return
    }
    if (record?.status === 'waiting' && toldOfWaitAt !== sent) {
      toldOfWaitAt = sent
      yield frame('waiting', publicRun(await viewOf(org, record)))
    }
    const next = await follower.next(HEARTBEAT_MS)
    if (next === 'closed') return
    if (next === 'quiet') yield ':\n\n'
  }
}

/** The journal's own bookkeeping stays out of the public stream. */
function publicEvent(rootId: string, event: JournalEvent): SpanEventData | undefined {
  const head = { span: spanId(rootId, event.span), at: isoTime(event.at) }
  switch (event.type) {
    case 'started': {
      const { spanType, name, kind, revision, input = null } = event
      const parent = event.parent === undefined ? null : spanId(rootId, event.parent)
      return { type: event.type, ...head, parent, spanType, name, kind, revision, input }
    }
    case 'ended': {
      const { status, output = null, error = null, usage, reused } = event
      return { type: event.type, ...head, status, output, error, usage, reused }
    }
    case 'retried':
      return { type: event.type, ...head, error: event.error }
    case 'warned':
      return { type: event.type, ...head, code: event.code, message: event.message }
    case 'asked': {
      const { id, message, data } = event.question
      return { type: event.type, ...head, approval: { id, message, data } }
    }
    case 'decided':
      return { type: event.type, ...head, ...event.decision }
    case 'suspended':
      return { type: event.type, ...head, until: isoTimeOrNull(event.suspension.until), event: event.suspension.event }
    case 'woken':
      return { type: event.type, ...head, by: event.wakeUp.by }
    case 'sending':
    case 'answered':
    case 'noted':
    case 'clock':
    case 'resumed':
      return undefined
  }
}
