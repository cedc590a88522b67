import { once } from 'node:events'
import { createServer } from 'node:http'
import { buffer } from 'node:stream/consumers'
import { DEFAULT_LIMITS } from '@skein/flow'
import { afterAll, onTestFinished } from 'vitest'
import { DocumentReader } from '../../src/documents/index.ts'
import { HttpClient } from '../../src/http/index.ts'

export const SECRET = 'p&ss-12345678'
const limits = { ...DEFAULT_LIMITS, resultBytes: 100_000, fileBytes: 200_000 }
const redact = (text) => text.replaceAll(SECRET, '[secret KEY]').replaceAll('987654321', '[context id]')

/** A loopback service that lasts for one test. */
export async function service(answer) {
  const requests = []
  const server = createServer(async (req, res) => {
    requests.push({ method: req.method, url: req.url, headers: req.headers, body: await buffer(req) })
    answer(res, req)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const { port } = server.address()
  const close = () => {
    server.closeAllConnections()
    server.close()
  }
  onTestFinished(close)
  return { url: `http://127.0.0.1:${port}`, port, requests, server, close }
}

export const replying = (type, body, headers = {}, status = 200) =>
  service((res) => res.writeHead(status, { ...(type && { 'content-type': type }), ...headers }).end(body))

export function webClient(allowHosts = ['127.0.0.1']) {
  const reader = new DocumentReader({ limits })
  const client = new HttpClient({ allowHosts, limits, reader })
  afterAll(() => Promise.all([client.close(), reader.close()]))
  const stored = []
  const files = {
    read: async (id) => stored[id],
    save: async (file) => ({
      id: String(stored.push(file) - 1),
      name: file.name,
      mediaType: file.mediaType,
      size: file.bytes.length,
    }),
  }
  const redactBytes = (bytes) => Buffer.from(redact(Buffer.from(bytes).toString('latin1')), 'latin1')
  const warnings = []
  const warn = (code, message) => warnings.push({ code, message })
  const send = (url, request = {}, signal = new AbortController().signal) =>
    client
      .port(files)
      .send(
        { method: 'GET', url, headers: {}, allowedHosts: [], ...request },
        { signal, redact, redactBytes, warn, choosesForm: true },
      )
  return { send, files, warnings }
}
