import { type SpanNode, statusOf } from '@skein/engine'
import { stringifyJson } from '@skein/flow'
import { isoTime, isoTimeOrNull } from '../../platform/wire.ts'
import { spanId } from '../../runs/records/read.ts'
import type { RunView } from '../../runs/records/views.ts'
import { publicWarnings } from '../../runs/records/views.ts'
import type { SpanFields } from '../../runs/trace/answers.ts'

const CHUNK_CHARACTERS = 64_000

/** The public shape of a run. */
export function publicRun(run: RunView) {
  const { id, agent, revision, status, output, error, usage, waitingOn, startedAt, endedAt } = run
  const { sessionId, simulated, replayOf, rootId, caller } = run
  return {
    ...{ id, agent, revision, status, output, error, usage, waitingOn, startedAt, endedAt, sessionId, simulated },
    waits: run.waits.map(({ path, until, event }) => ({ path, until, event })),
    warnings: publicWarnings(run.warnings),
    ...(replayOf && { replayOf }),
    ...(caller && { rootId, caller }),
  }
}

function publicSpan(rootId: string, span: SpanNode): SpanFields {
  const { type, name, kind, revision, input, output, error, usage, reused, notes, tries } = span
  return {
    id: spanId(rootId, span.id),
    ...{ type, name, kind, status: statusOf(span), revision, input, output, error, usage },
    warnings: publicWarnings(span.warnings),
    startedAt: isoTime(span.startedAt),
    endedAt: isoTimeOrNull(span.endedAt),
    ...(reused && { reused }),
    ...(tries.length > 0 && { tries: tries.map(({ error, at }) => ({ error, at: isoTime(at) })) }),
    supplied: notes.supplied,
    resolved: notes.resolved,
    skipped: notes.skipped,
    logs: notes.logs,
    model: notes.model,
  }
}

/** A span and all below it as JSON text, in pieces, because a large trace would not fit in one string. */
export function* traceAsJson(rootId: string, top: SpanNode): Generator<string> {
  const stack: (SpanNode | string)[] = [top]
  let text = ''
  // While the generator waits for its reader, it holds none of what it gave.
  const takeText = () => {
    const taken = text
    text = ''
    return taken
  }
  for (let next = stack.pop(); next !== undefined; next = stack.pop()) {
    if (typeof next === 'string') text += next
    else {
      text += `${stringifyJson(publicSpan(rootId, next)).slice(0, -1)},"children":[`
      stack.push(']}')
      next.children.toReversed().forEach((child, i) => void (i === 0 ? stack.push(child) : stack.push(',', child)))
    }
    if (text.length >= CHUNK_CHARACTERS) yield takeText()
  }
  yield takeText()
}
