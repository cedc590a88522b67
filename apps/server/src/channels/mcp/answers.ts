import * as z from 'zod'
import { named, type RawAnswer } from '../../platform/http/answers.ts'

const jsonrpc = z.literal('2.0')

export const jsonRpcErrorSchema = named(
  'JsonRpcError',
  z.object({
    jsonrpc,
    id: z.null(),
    error: z.object({ code: z.int(), message: z.string(), data: z.unknown().optional() }),
  }),
)

const mcpEventSchema = named(
  'McpEvent',
  z
    .object({ event: z.literal('message'), data: z.looseObject({ jsonrpc }) })
    .describe('One server-sent event, whose data is a message of the Model Context Protocol'),
)

const refused = (description: string): RawAnswer => ({
  description,
  content: { 'application/json': jsonRpcErrorSchema },
})

/** The MCP SDK's transport writes these. */
export const mcpAnswers = {
  200: { description: 'The answers to the requests', content: { 'text/event-stream': mcpEventSchema } },
  202: { description: 'The body held no request, so there is no answer', content: {} },
  400: refused('The body is no MCP message, or is of an unknown version'),
  406: refused('Accept must name both application/json and text/event-stream'),
  415: refused('Content-Type must be application/json'),
} satisfies Record<number, RawAnswer>
