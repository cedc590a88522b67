// The connection `service`, whose operations are requests to the same scripted service that `http` steps call.
import { describeRefusal, failedReply } from '../../src/index.ts'

const ANY = { type: 'any', required: false }
const result = {
  type: 'object',
  fields: {
    status: { type: 'integer' },
    headers: { type: 'object' },
    body: { type: 'object', fields: { v: { type: 'string' } } },
  },
}

const operations = ['GET', 'POST'].flatMap((method) =>
  ['sound', 'flaky', 'broken'].map((health) => {
    const name = `${method} https://service.test/${health}`
    return [
      name,
      { name, summary: name, input: { at: ANY, v: ANY }, result, effect: method === 'GET' ? 'none' : 'once' },
    ]
  }),
)

export const CONNECTIONS = { service: { kind: 'openapi', operations: Object.fromEntries(operations), lacks: {} } }

/** As a URL's query gives it: the first member of a list that has a value. */
function asQuery(value) {
  const [first = ''] = [value].flat().filter((one) => one !== null)
  return typeof first === 'string' ? first : JSON.stringify(first)
}

export const connectionsOver = (send) => ({
  operation: async (_connection, name) => ({
    operation: CONNECTIONS.service.operations[name],
    references: [],
    credentials: [],
    laterVariables: {},
    async send({ at, v }, call) {
      const [method, address] = name.split(' ')
      const request = { method, url: `${address}?${new URLSearchParams({ at, v: asQuery(v) })}` }
      const reply = await send(request, call)
      if (reply.status >= 400) throw failedReply(describeRefusal(request, reply), reply)
      return reply
    },
  }),
})
