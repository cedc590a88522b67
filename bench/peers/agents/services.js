// A model that streams OpenAI's chat completions, and the service behind the tool. Prints its address.
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { answerOf, PAGE_BYTES, TOOL, taskIn } from './workloads.js'

/** A real model is slower still. Without a pause the chunks would reach a contender in a few large reads. */
const PAUSE_MS = 1
const PROSE = 'Sales rose by 12% in the north, where "demand is steady", and the café chain’s costs fell.\n'.repeat(60)

/** No two pages are alike, so a store that keeps values by content gains nothing. */
const endOf = (report, page) => `End of page ${page} of ${report}.`
const pageOf = (report, page) => `Page ${page} of ${report}. ${PROSE}`.slice(0, PAGE_BYTES - 220) + endOf(report, page)

const textOf = ({ content }) => (typeof content === 'string' ? content : content[0].text)

function turnOf(messages) {
  const task = taskIn(textOf(messages.find(({ role }) => role === 'user')))
  const { report } = task
  const results = messages.filter(({ role }) => role === 'tool').map(textOf)
  if (results.length >= task.calls) {
    const intact = results.filter((result, i) => result.length > PAGE_BYTES * 0.9 && result.includes(endOf(report, i)))
    const words = answerOf({ ...task, calls: intact.length }, report)
    return { deltas: words.map((content) => ({ content })), reason: 'stop' }
  }
  const page = results.length
  const pieces = [
    { id: `call_${page}`, type: 'function', function: { name: TOOL.name, arguments: '' } },
    { function: { arguments: `{"report":"${report}",` } },
    { function: { arguments: `"page":${page}}` } },
  ]
  return { deltas: pieces.map((piece) => ({ tool_calls: [{ index: 0, ...piece }] })), reason: 'tool_calls' }
}

async function complete(request, response) {
  const body = await text(request)
  const { deltas, reason } = turnOf(JSON.parse(body).messages)
  const head = { id: `chatcmpl-${crypto.randomUUID()}`, object: 'chat.completion.chunk', created: 1, model: 'bench' }
  const send = (fields) => response.write(`data: ${JSON.stringify({ ...head, ...fields })}\n\n`)
  const sendDelta = (delta, finish_reason = null) => send({ choices: [{ index: 0, delta, finish_reason }] })

  response.setHeader('content-type', 'text/event-stream')
  sendDelta({ role: 'assistant', content: '' })
  for (const delta of deltas) {
    await sleep(PAUSE_MS)
    sendDelta(delta)
  }
  sendDelta({}, reason)
  const [prompt_tokens, completion_tokens] = [Math.ceil(body.length / 4), deltas.length]
  send({ choices: [], usage: { prompt_tokens, completion_tokens, total_tokens: prompt_tokens + completion_tokens } })
  response.end('data: [DONE]\n\n')
}

const server = createServer({ keepAliveTimeout: 60_000 }, (request, response) => {
  if (request.method === 'POST') return void complete(request, response)
  const [report, page] = request.url.split('/').slice(2)
  response.setHeader('content-type', 'text/plain; charset=utf-8').end(pageOf(report, page))
}).listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${server.address().port}`))
