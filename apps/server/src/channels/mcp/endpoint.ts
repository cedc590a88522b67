import { Server } from '@modelcontextprotocol/sdk/server/index.js'
import { WebStandardStreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js'
import {
  CallToolRequestSchema,
  type CallToolResult,
  ListToolsRequestSchema,
  type Tool,
} from '@modelcontextprotocol/sdk/types.js'
import { NumberMarks } from '@skein/flow'
import type { FastifyReply, FastifyRequest } from 'fastify'

/** The tools that one endpoint has for one caller. */
export type Offer = {
  name: string
  instructions?: string
  list(): Promise<Tool[]>
  call(tool: string, args: unknown, signal: AbortSignal): Promise<CallToolResult>
}

const PROGRESS_MS = 10_000

/** Each request gets a server of its own and there are no sessions, so a restart loses no client. */
export async function answerMcp(offer: Offer, request: FastifyRequest, reply: FastifyReply) {
  const server = createServer(offer)
  const transport = new WebStandardStreamableHTTPServerTransport()
  // The SDK writes JSON natively, so large whole numbers pass through it as marked strings.
  const marks = new NumberMarks()
  const send = transport.send.bind(transport)
  transport.send = (message, options) => send(JSON.parse(marks.stringify(message)), options)
  reply.raw.on('close', () => void server.close())
  await server.connect(transport)
  const headers = Object.entries(request.headers).map(([name, value]): [string, string] => [name, String(value)])
  const asked = new Request(new URL(request.url, 'http://skein'), { method: 'POST', headers })
  const answer = await transport.handleRequest(asked, { parsedBody: request.body ?? null })
  return reply.send(new Response(answer.body?.pipeThrough(unmarking(marks)), answer))
}

/** The SDK writes each event as one chunk, so none ends within a number or a character. */
function unmarking(marks: NumberMarks) {
  return new TransformStream<Uint8Array, Uint8Array>({
    transform: (chunk, stream) => stream.enqueue(Buffer.from(marks.unmark(Buffer.from(chunk).toString()))),
  })
}

function createServer({ name, instructions, list, call }: Offer): Server {
  const server = new Server({ name, version: '1' }, { capabilities: { tools: {} }, instructions })
  server.setRequestHandler(ListToolsRequestSchema, async () => ({ tools: await list() }))
  server.setRequestHandler(CallToolRequestSchema, async ({ params }, { sendNotification, signal }) => {
    // Most clients give up on a call that is silent for a minute.
    const progressToken = params._meta?.progressToken
    let progress = 0
    const heartbeat = setInterval(() => {
      if (progressToken === undefined) return
      sendNotification({ method: 'notifications/progress', params: { progressToken, progress: ++progress } }).catch(
        () => {},
      )
    }, PROGRESS_MS)
    return call(params.name, params.arguments, signal).finally(() => clearInterval(heartbeat))
  })
  return server
}
