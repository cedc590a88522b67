import { anthropicStream, anthropicText } from '../models/streams.ts'
import { sendEvents, sendJson, serve } from './scripted-model.ts'

const MOST_MARKS = 4
const LOOKBACK_BLOCKS = 20
const LEAST_CACHED_TOKENS = 1024

/** The prompt in the order in which it is cached. Each block has the whole prefix up to it, at 4 characters a token. */
function blocksOf({ tools = [], system = [], messages }) {
  const blocks = [
    ...tools,
    ...system,
    ...messages.flatMap(({ role, content }) => content.map((one) => ({ role, ...one }))),
  ]
  let prefix = ''
  return blocks.map(({ cache_control, ...block }) => {
    prefix += JSON.stringify(block)
    return { prefix, tokens: Math.ceil(prefix.length / 4), isMarked: Boolean(cache_control) }
  })
}

/**
 * Anthropic's Messages API with its cache of prefixes. An entry is written only at a mark, and found only at a mark or
 * within 20 blocks before one. `script(body)` gives `{ text }` or `{ calls: [[name, args]] }`.
 */
export async function cachingAnthropic(script) {
  const cache = new Set()
  const usages = []
  const served = await serve(({ body }, response) => {
    const blocks = blocksOf(body)
    const marks = blocks.flatMap(({ isMarked }, at) => (isMarked ? [at] : []))
    if (marks.length > MOST_MARKS) {
      return sendJson(response, 400, {
        type: 'error',
        error: { type: 'invalid_request_error', message: 'Too many marks' },
      })
    }
    const searched = marks.flatMap((at) => blocks.slice(Math.max(0, at + 1 - LOOKBACK_BLOCKS), at + 1))
    const read = Math.max(0, ...searched.filter(({ prefix }) => cache.has(prefix)).map(({ tokens }) => tokens))
    const kept = marks.map((at) => blocks[at]).filter(({ tokens }) => tokens >= LEAST_CACHED_TOKENS)
    for (const { prefix } of kept) cache.add(prefix)
    const written = Math.max(0, (kept.at(-1)?.tokens ?? 0) - read)
    const total = blocks.at(-1).tokens
    usages.push({ total, read, written })

    const { text, calls } = script(body)
    const uses = calls?.map(([name, args], index) => [
      { type: 'tool_use', id: `toolu_${body.messages.length}_${index}`, name, input: {} },
      { type: 'input_json_delta', partial_json: JSON.stringify(args) },
    ])
    const events = uses ? anthropicStream(uses, 'tool_use') : anthropicStream([anthropicText(text)])
    events[0].message.usage = {
      input_tokens: total - read - written,
      cache_read_input_tokens: read,
      cache_creation_input_tokens: written,
      output_tokens: 1,
    }
    sendEvents(response, events)
    response.end()
  })
  const config = { provider: 'anthropic', model: 'claude-sonnet-4-5', baseUrl: served.url, isProxy: true }
  return { ...served, config, usages }
}
