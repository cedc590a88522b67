import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { PARTS } from './agents.js'
import { digestOf, pageOf } from './pages.js'

const SLOWEST_ANSWER_MS = 40

/** As a model, it answers with the orders that its history names. A turn whose page is not whole is named `damaged`. */
function modelReply(body) {
  const orders = JSON.parse(body)
    .messages.filter(({ role }) => role === 'user')
    .map(({ content }) => content.split(' '))
    .map(([order, page]) => (page === pageOf(order, PARTS[0]) ? order : 'damaged'))
  const chunk = { choices: [{ index: 0, delta: { content: orders.join(' ') }, finish_reason: 'stop' }] }
  return `data: ${JSON.stringify(chunk)}\n\ndata: [DONE]\n\n`
}

function answerTo(url, body) {
  const [, kind, order, part] = url.split('/')
  if (kind === 'model') return ['text/event-stream', modelReply(body)]
  const answer = kind === 'safe' ? { page: pageOf(order, part) } : { path: url, received: digestOf(body) }
  return ['application/json', JSON.stringify(answer)]
}

/** The outside service. It notes each request as it arrives, and answers late so that kills catch calls in flight. */
export async function startOutsideService() {
  /** By path: the Idempotency-Key of each request. */
  const seen = new Map()
  let total = 0
  const server = createServer(async (request, response) => {
    const { url, headers } = request
    total++
    if (!url.startsWith('/model/')) seen.set(url, [...(seen.get(url) ?? []), headers['idempotency-key']])
    const body = await text(request).catch(() => undefined)
    if (body === undefined) return
    await sleep(Math.random() * SLOWEST_ANSWER_MS)
    const [type, answer] = answerTo(url, body)
    response.writeHead(200, { 'content-type': type }).end(answer)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    total: () => total,
    timesSeen: (path) => seen.get(path)?.length ?? 0,
    requests: (kind) => [...seen].filter(([path]) => path.startsWith(`/${kind}/`)).map(([, keys]) => keys),
    close() {
      server.closeAllConnections()
      server.close()
    },
  }
}
