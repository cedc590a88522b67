import { setTimeout as sleep } from 'node:timers/promises'
import { CallError } from '@skein/engine'
import { askSlack, type SlackAccess, type SlackCall } from './client.ts'

export type Place = { channel: string; thread?: string }
export type Posted = { channel: string; ts: string; thread: string }

const LONGEST_WAIT_MS = 30_000

/** A long text becomes several messages, in order. The result names the first. */
export async function postToSlack(
  access: SlackAccess,
  place: Place,
  messages: string[],
  call: SlackCall,
): Promise<Posted> {
  const [channel, thread] = [place.channel.trim(), place.thread?.trim() || undefined]
  const [first, ...rest] = messages
  if (!channel || !first) throw new CallError('invalid-input', `The post's ${channel ? 'text' : 'channel'} is empty`)
  // To show a preview, Slack would fetch each link, with whatever its address holds.
  const send = (text: string) =>
    askSlack(access, call, ({ chat }) =>
      chat.postMessage({ channel, text, thread_ts: thread, unfurl_links: false, unfurl_media: false }),
    )

  const { ts = '', channel: id = channel } = await send(first)
  for (const [i, text] of rest.entries()) {
    await patiently(() => send(text), call.signal).catch((error: Error) => {
      const message = `Only ${i + 1} of the text's ${rest.length + 1} messages are known to be posted. ${error.message}`
      // Another try would post those again.
      throw new CallError('slack-error', message, { unanswered: true })
    })
  }
  return { channel: id, ts, thread: thread ?? ts }
}

/** Slack takes about one message a second for a channel. One that it turns away for that was not posted. */
async function patiently<T>(send: () => Promise<T>, signal: AbortSignal): Promise<T> {
  return send().catch(async (error) => {
    const waitMs = error instanceof CallError ? error.busy?.retryAfterMs : undefined
    if (waitMs === undefined || waitMs > LONGEST_WAIT_MS) throw error
    await sleep(waitMs, undefined, { signal })
    return send()
  })
}
