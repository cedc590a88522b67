import { once } from 'node:events'
import { createServer } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'

const SLOWEST_ANSWER_MS = 40

/** The outside service. It notes each request as it arrives, and answers late so that kills catch calls in flight. */
export async function startOutsideService() {
  /** By path: the Idempotency-Key of each request. */
  const seen = new Map()
  let total = 0
  const server = createServer(async ({ url, headers }, response) => {
    total++
    seen.set(url, [...(seen.get(url) ?? []), headers['idempotency-key']])
    await sleep(Math.random() * SLOWEST_ANSWER_MS)
    response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify({ path: url }))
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
