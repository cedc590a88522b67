import { setImmediate as nextTurn } from 'node:timers/promises'
import { gzipSync } from 'node:zlib'
import { describe, expect, test, vi } from 'vitest'
import { chatStream, SAYING } from './streams.ts'
import { standIn, tool, user } from './support.ts'

const eventsText = (events) =>
  events.map((event) => `data: ${typeof event === 'string' ? event : JSON.stringify(event)}\n\n`).join('')
const stringsIn = (value) => (typeof value === 'string' ? [value] : Object.values(value ?? {}).flatMap(stringsIn))

describe.each(Object.keys(SAYING))('%s', { timeout: 30_000 }, (provider) => {
  const config = { provider, model: 'some-model' }

  test('sends long texts exactly, as a conversation grows, is sent again or changes', async () => {
    const long = (name) => `${name}: ${'"é" \\ $& \n\u0000 😀 \ud83d '.repeat(300)}.`
    const messages = [
      { role: 'system', text: long('system') },
      user(long('user')),
      { role: 'assistant', text: long('assistant'), toolCalls: [{ id: 'call_1', name: 'find', arguments: '{}' }] },
      { role: 'tool', callId: 'call_1', name: 'find', text: long('tool') },
    ]
    const { ask, sent } = await standIn(config, () => SAYING[provider]('ok'))
    const grown = [...messages, user(long('later'))]
    const changed = grown.with(1, user(long('other')))
    for (const turn of [messages.slice(0, 2), messages, grown, grown, changed, messages]) {
      await ask({ messages: turn, tools: [tool('find')] })
      const longSent = stringsIn(sent()).filter(({ length }) => length > 100)
      expect(longSent.sort()).toEqual(turn.map(({ text }) => text).sort())
    }
  })

  test('accepts any type of reply', async () => {
    const { ask, requests } = await standIn(config, () => SAYING[provider]('ok'))
    await ask()
    expect(requests[0].headers.accept).toBe('*/*')
  })

  test('reads a reply that comes a few bytes at a time, after a byte order mark', async () => {
    const bytes = Buffer.from(`\ufeff${eventsText(SAYING[provider]('größer 😀'))}`)
    const { ask } = await standIn(config, async (_, response) => {
      response.setHeader('content-type', 'text/event-stream')
      for (let at = 0; at < bytes.length; at += 3) await nextTurn(response.write(bytes.subarray(at, at + 3)))
      response.end()
    })
    expect((await ask()).text).toBe('größer 😀')
  })

  test('keeps the order of pieces that come one at a time, and of those that come together', async () => {
    const events = SAYING[provider]('PIECE')
    const at = events.findIndex((event) => JSON.stringify(event).includes('PIECE'))
    const saying = (pieces) => pieces.map((piece) => JSON.stringify(events[at]).replace('PIECE', piece))
    const heard = (count) => vi.waitUntil(() => ask.deltas.length === count, { timeout: 20_000, interval: 1 })
    const { ask } = await standIn(config, async (_, response) => {
      response.setHeader('content-type', 'text/event-stream')
      response.write(eventsText([...events.slice(0, at), ...saying(['a', 'b'])]))
      await heard(2)
      response.write(eventsText(saying(['c'])))
      await heard(3)
      const refusal = {
        type: 'response.refusal.delta',
        item_id: 'msg_1',
        output_index: 0,
        content_index: 0,
        delta: 'd',
      }
      response.write(eventsText([...(provider === 'openai' ? [refusal] : saying(['d'])), ...saying(['e'])]))
      response.end(eventsText(events.slice(at + 1)))
    })
    // OpenAI's refusal is text that only the SDK reads. It fails the turn at its end.
    await ask().catch(() => {})
    expect(ask.deltas).toEqual(['a', 'b', 'c', 'd', 'e'])
  })

  test('reads a reply that a gateway compressed', async () => {
    const { ask } = await standIn(config, (_, response) => {
      response.writeHead(200, { 'content-type': 'text/event-stream', 'content-encoding': 'gzip' })
      response.end(gzipSync(eventsText(SAYING[provider]('ok'))))
    })
    expect((await ask()).text).toBe('ok')
  })
})

describe('chat completions', () => {
  const replyTo = async (...stream) =>
    (await standIn({ provider: 'openai-compatible', model: 'm' }, () => chatStream(...stream))).ask()

  test('puts together calls that are interleaved, or named only in a later chunk', async () => {
    const pieces = [
      { index: 0, id: 'a', function: { arguments: '{"n"' } },
      { index: 1, id: 'b', function: { name: 'add', arguments: '{"m"' } },
      { index: 0, function: { name: 'find', arguments: ':1' } },
      { index: 1, function: { arguments: ':2}' } },
      { index: 0, function: { arguments: '}' } },
    ]
    const deltas = pieces.map((piece) => ({ tool_calls: [piece] }))
    expect((await replyTo(deltas, 'tool_calls')).toolCalls).toEqual([
      { id: 'a', name: 'find', arguments: '{"n":1}' },
      { id: 'b', name: 'add', arguments: '{"m":2}' },
    ])
    await expect(replyTo(deltas.slice(0, 1), 'tool_calls')).rejects.toThrow('function.name')
  })

  test('reads content that is a list of text and thinking', async () => {
    const thinking = { type: 'thinking', thinking: [{ type: 'text', text: 'Hmm' }] }
    const reply = await replyTo([{ content: [thinking, { type: 'text', text: 'Yes' }] }, { content: '.' }])
    expect(reply).toMatchObject({ text: 'Yes.', reasoning: 'Hmm' })
  })

  test('fails on a chunk of an unknown form, and shows it', async () => {
    await expect(replyTo([{ content: 7 }])).rejects.toThrow(/unknown form.*"content":7/)
  })
})
