import { randomUUID } from 'node:crypto'
import { Server } from '@modelcontextprotocol/sdk/server/index.js'
import { SSEServerTransport } from '@modelcontextprotocol/sdk/server/sse.js'
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js'
import { CallToolRequestSchema, ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js'
import { sendJson, serve } from './scripted-model.ts'

const NOT_FOUND = '<!DOCTYPE html>\n<html lang="en"><body><pre>Cannot POST /mcp</pre></body></html>'

/**
 * The SDK's own server, with sessions, listing one tool a page. Each of `tools` is `{ run, ...declaration }`, where
 * `run(args, { headers, signal, response })` gives a text or a whole result. A test may change `tools` at any time.
 * With `older`, it speaks only HTTP+SSE.
 */
export async function mcpServer(tools, { port, json = false, older = false } = {}) {
  const sessions = new Map()
  let response

  function newServer() {
    const server = new Server({ name: 'stand-in', version: '1' }, { capabilities: { tools: {} } })
    server.setRequestHandler(ListToolsRequestSchema, ({ params }) => {
      const declared = Object.entries(tools).map(([name, { run, ...rest }]) => ({
        name,
        inputSchema: { type: 'object' },
        ...rest,
      }))
      const next = Number(params?.cursor ?? 0) + 1
      return { tools: declared.slice(next - 1, next), nextCursor: next < declared.length ? `${next}` : undefined }
    })
    server.setRequestHandler(CallToolRequestSchema, async ({ params }, { requestInfo, signal }) => {
      const result = await tools[params.name].run(params.arguments, { headers: requestInfo.headers, signal, response })
      return typeof result === 'string' ? { content: [{ type: 'text', text: result }] } : result
    })
    return server
  }

  async function answerOlder({ path, body }, outgoing, incoming) {
    const transport = sessions.get(new URL(path, served.url).searchParams.get('sessionId'))
    if (transport) return transport.handlePostMessage(incoming, outgoing, body)
    if (incoming.method !== 'GET') return outgoing.writeHead(404, { 'content-type': 'text/html' }).end(NOT_FOUND)
    const opened = new SSEServerTransport('/messages', outgoing)
    sessions.set(opened.sessionId, opened)
    outgoing.on('close', () => sessions.delete(opened.sessionId))
    response = outgoing
    await newServer().connect(opened)
  }

  async function openSession() {
    const transport = new StreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      enableJsonResponse: json,
      onsessioninitialized: (id) => sessions.set(id, transport),
      onsessionclosed: (id) => sessions.delete(id),
    })
    await newServer().connect(transport)
    return transport
  }

  const served = await serve(async (request, outgoing, _, incoming) => {
    if (older) return answerOlder(request, outgoing, incoming)
    const { headers, body } = request
    const id = headers['mcp-session-id']
    const transport = id ? sessions.get(id) : await openSession()
    if (!transport) return sendJson(outgoing, 404, { error: 'Session not found' })
    response = outgoing
    await transport.handleRequest(incoming, outgoing, body || undefined)
  }, port)
  const calls = () => served.requests.filter(({ body }) => body.method === 'tools/call')
  return { ...served, url: `${served.url}/mcp`, sessions, calls }
}
