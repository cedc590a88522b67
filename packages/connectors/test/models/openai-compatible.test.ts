import { expect, test } from 'vitest'
import { chatChunk, sendJson } from '../support/scripted-model.ts'
import { afterTools, base64Of, CLOSED, file, OPEN, scripted, standIn, tool, user } from './support.ts'

test('sends the prompts unchanged, streams the text and prices the usage', async () => {
  const { ask, sent, requests } = await scripted(() => ({ text: ['Hel', 'lo'], usage: [1000, 100] }))
  const messages = [{ role: 'system', text: ' Be brief.\n' }, user('  {{x}} é\n')]
  const reply = await ask({ messages, temperature: 0, maxOutputTokens: 50, reasoning: 'low' })

  expect(reply).toEqual({
    text: 'Hello',
    toolCalls: [],
    cutOff: false,
    usage: { inputTokens: 1000, outputTokens: 100, costUsd: 0.002 },
    provider: 'openai-compatible',
    modelId: 'scripted',
  })
  expect(ask.deltas).toEqual(['Hel', 'lo'])
  expect(requests[0].path).toBe('/chat/completions')
  expect(requests[0].headers.authorization).toBeUndefined()
  expect(sent()).toEqual({
    model: 'scripted',
    messages: messages.map(({ role, text }) => ({ role, content: text })),
    temperature: 0,
    max_tokens: 50,
    reasoning_effort: 'low',
    stream: true,
    stream_options: { include_usage: true },
  })
})

test('never shows unreported or unpriced usage as free', async () => {
  for (const usage of [null, [0, 0]]) {
    const quiet = await scripted(() => ({ text: 'ok', usage }))
    expect((await quiet.ask()).usage).toBeNull()
  }
  const unpriced = await scripted(() => ({ text: 'ok' }), { price: undefined })
  expect((await unpriced.ask()).usage).toEqual({ inputTokens: 100, outputTokens: 10, costUsd: null })
})

test('passes on broken arguments and unknown tools, and can send that turn back', async () => {
  const calls = [
    ['add', '{"a": '],
    ['missing', { a: 1 }],
    ['add', ''],
  ]
  const { ask, sent } = await scripted(() => ({ calls }))
  const reply = await ask({ tools: [tool('add')] })
  expect(reply.toolCalls.map((call) => [call.name, call.arguments])).toEqual([
    ['add', '{"a": '],
    ['missing', '{"a":1}'],
    ['add', '{}'],
  ])

  await ask({ tools: [tool('add')], messages: afterTools(reply) })
  const [, assistant, ...results] = sent().messages
  expect(JSON.parse(assistant.tool_calls[0].function.arguments)).toEqual({ invalid_arguments: '{"a": ' })
  expect(results.map((result) => result.tool_call_id)).toEqual(assistant.tool_calls.map(({ id }) => id))
})

test('asks for strict output only where strict mode takes the schema', async () => {
  const { ask, sent } = await scripted(() => ({ text: '{}' }))
  await ask({ outputSchema: CLOSED })
  expect(sent().response_format.json_schema).toMatchObject({ strict: true, schema: CLOSED })
  await ask({ outputSchema: OPEN })
  expect(sent().response_format.json_schema).toMatchObject({ strict: false, schema: { required: OPEN.required } })
  await ask({ outputSchema: { type: 'object', properties: { a: {} }, required: ['a'], additionalProperties: false } })
  expect(sent().response_format.json_schema.strict).toBe(false)
})

test('offers the schema as a tool beside other tools, and takes only an answer that stands alone', async () => {
  const answer = ['final_answer_', { n: 1 }]
  const { ask, sent } = await scripted((_, nth) => ({ calls: nth === 1 ? [['final_answer', {}], answer] : [answer] }))
  const request = { outputSchema: CLOSED, tools: [tool('final_answer')] }

  expect(await ask(request)).toMatchObject({ text: '', toolCalls: [{ name: 'final_answer' }] })
  expect(await ask(request)).toMatchObject({ text: '{"n":1}', toolCalls: [] })
  expect(sent().response_format).toBeUndefined()
  expect(sent().tools[1].function.parameters).toEqual(CLOSED)
})

test('attaches images, PDFs and text, and refuses other files by name before any request', async () => {
  const { ask, sent, requests } = await scripted(() => ({ text: 'ok' }))
  const files = [file('a.png', 'image/png'), file('b.pdf', 'application/pdf'), file('c.json', 'application/json')]
  await ask({ messages: [user('Look', files)] })
  expect(sent().messages[0].content).toEqual([
    { type: 'image_url', image_url: { url: `data:image/png;base64,${base64Of('a.png')}` } },
    { type: 'file', file: { filename: 'b.pdf', file_data: `data:application/pdf;base64,${base64Of('b.pdf')}` } },
    { type: 'text', text: 'Attached file "c.json":\nbytes of c.json' },
    { type: 'text', text: 'Look' },
  ])

  const word = file('d.docx', 'application/vnd.openxmlformats-officedocument.wordprocessingml.document')
  await expect(ask({ messages: [user('Look', [word])] })).rejects.toMatchObject({
    code: 'invalid-input',
    message: expect.stringContaining('d.docx'),
  })
  const latin1 = file('größe.txt', 'text/plain')
  await expect(ask({ messages: [user('Look', [latin1])] })).rejects.toThrow('"größe.txt" is not UTF-8')
  const utf16 = { ...file('notes.txt', 'text/plain'), id: 'H\0i\0' }
  await expect(ask({ messages: [user('Look', [utf16])] })).rejects.toThrow('"notes.txt" is not UTF-8')
  await expect(ask({ messages: [user('Look', [files[0], file('e.mp4', 'video/mp4')])] })).rejects.toMatchObject({
    code: 'invalid-input',
    message: expect.stringContaining('cannot take the attachment "e.mp4"'),
  })
  expect(requests).toHaveLength(1)

  await ask({ messages: [user('Listen', [file('f.wav', 'audio/x-wav')])] })
  expect(sent().messages[0].content[0].input_audio.format).toBe('wav')
})

test('keeps reasoning out of the text, and says when the token limit ended the reply', async () => {
  const { ask } = await standIn({ provider: 'openai-compatible', model: 'qwen' }, () => [
    chatChunk({ reasoning_content: 'Hmm' }),
    chatChunk({ content: 'Half' }, 'length'),
  ])
  expect(await ask()).toMatchObject({ text: 'Half', reasoning: 'Hmm', cutOff: true })
  expect(ask.deltas).toEqual(['Half'])
})

test('takes a reply to 500 calls that are in flight at once', async () => {
  let release
  const allArrived = new Promise((resolve) => {
    release = resolve
  })
  const { ask } = await scripted(async ({ messages }, nth) => {
    if (nth === 500) release()
    await allArrived
    return { text: messages[0].content }
  })
  const prompts = Array.from({ length: 500 }, (_, i) => `prompt ${i}`)
  const replies = await Promise.all(prompts.map((prompt) => ask({ messages: [user(prompt)] })))
  expect(replies.map(({ text }) => text)).toEqual(prompts)
}, 60_000)

test('reads the whole completion of a gateway that does not stream, or its error', async () => {
  const answering = async (body) =>
    (await standIn({ provider: 'openai-compatible', model: 'm' }, (_, response) => sendJson(response, 200, body))).ask()
  const tool_calls = ['a', 'b'].map((id) => ({ id, type: 'function', function: { name: 'find', arguments: '{}' } }))
  const choices = [{ message: { role: 'assistant', content: 'Looking', tool_calls }, finish_reason: 'tool_calls' }]

  expect(await answering({ choices, usage: { prompt_tokens: 7, completion_tokens: 2 } })).toMatchObject({
    text: 'Looking',
    toolCalls: [
      { id: 'a', name: 'find', arguments: '{}' },
      { id: 'b', name: 'find', arguments: '{}' },
    ],
    usage: { inputTokens: 7, outputTokens: 2 },
  })
  await expect(answering({ error: { message: 'No credit left' } })).rejects.toThrow(/No credit left/)
})
