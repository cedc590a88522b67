import { answeredBy, linesOf, ReplyTooLarge } from './lines.ts'
import { BROKE_OFF, failedAnswer, markedMessage, OLDER_TRANSPORT, TOO_LARGE } from './messages.ts'

/** The same server-sent events, one to a text, each held to a size and with its large numbers marked. */
export async function* guardedEvents(chunks: AsyncIterable<Uint8Array>, longest: number): AsyncGenerator<string> {
  let fields = ''
  let data: string | undefined
  for await (const line of linesOf(chunks, longest)) {
    if (typeof line !== 'string') data = failedAnswer(answeredBy(line), TOO_LARGE)
    else if (line.startsWith('data:')) data = (data === undefined ? '' : `${data}\n`) + line.replace(/^data: ?/, '')
    else if (line !== '') fields += `${line}\n`
    else {
      yield `${fields}${data === undefined ? '' : dataField(data)}\n`
      fields = ''
      data = undefined
    }
    if (fields.length + (data?.length ?? 0) > longest) throw new ReplyTooLarge()
  }
  // Some servers leave out the last blank line. The event may also be cut short, so its id is no place to resume from.
  if (data !== undefined) yield `${dataField(data)}\n`
}

const dataField = (data: string) => `data: ${markedMessage(data).replaceAll('\n', '\ndata: ')}\n`

/** Ends the stream of one request with a failure, which the client ignores if the real answer came first. */
export async function* endingInAnswer(events: AsyncIterable<string>, id: unknown): AsyncGenerator<string> {
  let code = BROKE_OFF
  let isResumable = false
  try {
    for await (const event of events) {
      // Some servers of the older transport open their stream whatever the method was.
      if (/^event: ?endpoint$/m.test(event)) {
        code = OLDER_TRANSPORT
        break
      }
      isResumable ||= /^id: ?\S/m.test(event)
      yield event
    }
  } catch (error) {
    if (error instanceof ReplyTooLarge) code = TOO_LARGE
  }
  // The client itself takes up a stream whose events have ids.
  if (isResumable && code === BROKE_OFF) return
  yield `data: ${failedAnswer(id, code)}\n\n`
}
