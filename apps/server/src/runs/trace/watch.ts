import { setTimeout as sleep } from 'node:timers/promises'
import { measure } from '@skein/engine'
import { type Reader, SLICE_BYTES } from '../../platform/readers/reader.ts'
import type { Org } from '../context.ts'
import { shuttingDown } from '../dispatch/dispatcher.ts'
import { hasEnded, openTrace, recordOf, viewOf } from '../records/read.ts'
import type { RunView, TraceUpdate } from '../records/views.ts'
import { rowOf } from './rows.ts'

const ROWS_AN_UPDATE = 500
const COALESCE_MS = 80

/** tRPC encodes a stream one character at a time. The studio opens the trace again at its end, and gets the output then. */
const withoutLargeOutput = (run: RunView) => (measure(run.output).bytes > SLICE_BYTES ? { ...run, output: null } : run)

/** Tells of what changed after the journal's first `after` events, until the root run ends. */
export async function* watchTrace(
  org: Org,
  runId: string,
  after: number,
  reader: Pick<Reader, 'caughtUp'>,
  signal?: AbortSignal,
): AsyncGenerator<{ offset: number; update: TraceUpdate }> {
  const { rootId } = await recordOf(org, runId)
  const follower = org.app.feed.follow(rootId, signal)
  let offset = after
  try {
    for (;;) {
      if (follower.takeStale()) {
        const { root, journal } = await openTrace(org, rootId)
        const run = withoutLargeOutput(await viewOf(org, root))
        const { spans, partial } = journal.changedSince(offset, ROWS_AN_UPDATE)
        const rows = spans.map((span) => rowOf(journal, span))
        const spanCount = journal.trace.spans.length
        offset = journal.events.length
        yield { offset, update: { type: 'spans', run, rows, partial, spanCount, newest: Math.max(0, spanCount - 1) } }
        if (hasEnded(run)) {
          yield { offset, update: { type: 'end', run } }
          return
        }
      }
      for (const piece of [...follower.texts.keys()].map((span) => follower.takeText(span))) {
        if (piece) yield { offset, update: { type: 'text', ...piece } }
      }
      await sleep(COALESCE_MS)
      await reader.caughtUp()
      if ((await follower.next()) === 'closed') break
    }
  } finally {
    follower.close()
  }
  // An error makes the client reconnect, where a plain end would tell it that there is no more.
  if (!signal?.aborted) throw shuttingDown()
}
