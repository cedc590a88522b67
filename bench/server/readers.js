import { once } from 'node:events'
import { request } from 'node:http'
import { agent, execute, expect, get, heapMb, range, residentMb, sessionOf, timed } from './support.js'

const CLIENTS = 40

/** For each kind of large answer, 40 clients ask for one of 5 MB and never read it. */
export async function readers(server) {
  const v = 'a large result. '.repeat(5_000_000 / 16)
  await server.deploy(agent('echoes', [], { v: '<<input.v>>' }))
  const { id } = await execute(server, 'echoes', { input: { v } })
  const form = new FormData()
  form.append('file', new Blob([v, v]), 'large.txt')
  const headers = { 'x-api-key': server.key }
  const file = await (await fetch(`${server.origin}/v1/default/files`, { method: 'POST', headers, body: form })).json()
  const studio = { cookie: await sessionOf(server), 'content-type': 'application/json' }
  const mcp = { ...headers, accept: 'application/json, text/event-stream', 'content-type': 'application/json' }
  const call = { jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name: 'echoes', arguments: { v } } }
  const kinds = {
    events: [`/v1/default/runs/${id}/events`, headers],
    run: [`/v1/default/runs/${id}`, headers],
    trace: [`/v1/default/runs/${id}/trace`, headers],
    file: [`/v1/default/files/${file.id}`, headers],
    'studio query': ['/trpc/trace.open', studio, { runId: id }],
    'studio subscription': [`/trpc/trace.watch?input=${encodeURIComponent(JSON.stringify({ runId: id }))}`, studio],
    execute: ['/v1/default/agents/echoes:execute', headers, { input: { v } }],
    stream: ['/v1/default/agents/echoes:stream', headers, { input: { v } }],
    MCP: ['/v1/default/mcp', mcp, call],
  }

  const figures = {}
  for (const [kind, [path, headers, body]] of Object.entries(kinds)) {
    const bytes = body && Buffer.from(JSON.stringify(body))
    const before = await heapMb(server)
    const clients = []
    for (const _ of range(CLIENTS)) {
      const client = request(server.origin + path, { method: body ? 'POST' : 'GET', agent: false, headers })
      clients.push(client.end(bytes))
      expect((await once(client, 'response'))[0].statusCode === 200, `an answer from ${path}`)
    }
    const ms = await timed(async () => expect((await get(server, `/runs/${id}`)).output.v === v, 'the whole result'))
    figures[kind] = {
      'MB of heap added': Math.round((await heapMb(server)) - before),
      'resident MB': residentMb(server),
      'ms for another to read 5 MB': ms,
    }
    for (const client of clients) client.destroy()
  }
  return figures
}
