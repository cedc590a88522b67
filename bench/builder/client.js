// An MCP client for a model that has only a shell. `JOB` is a file that serve.ts wrote, beside which each call is logged.
//   node client.js JOB              the description, the server's instructions and its tools
//   node client.js JOB TOOL < args  calls a tool, with its arguments as JSON or YAML
import { appendFileSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { text } from 'node:stream/consumers'

const fromServer = createRequire(new URL('../../apps/server/package.json', import.meta.url))
const { Client } = fromServer('@modelcontextprotocol/sdk/client/index.js')
const { StreamableHTTPClientTransport } = fromServer('@modelcontextprotocol/sdk/client/streamableHttp.js')
const { parse } = createRequire(new URL('../../packages/flow/package.json', import.meta.url))('yaml')

const [job, name] = process.argv.slice(2)
const { url, key, description } = JSON.parse(readFileSync(job, 'utf8'))
const client = new Client({ name: 'bench', version: '1' })
await client.connect(
  new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers: { 'x-api-key': key } } }),
)
if (name) {
  const args = parse(await text(process.stdin)) ?? {}
  const { content, isError } = await client.callTool({ name, arguments: args }, undefined, { timeout: 300_000 })
  appendFileSync(job.replace(/json$/, 'jsonl'), `${JSON.stringify({ name, args, isError, result: content[0].text })}\n`)
  console.log(`${isError ? 'Error: ' : ''}${content[0].text}`)
} else {
  const { tools } = await client.listTools()
  console.log([description, client.getInstructions(), ...tools.map((tool) => JSON.stringify(tool))].join('\n\n'))
}
await client.close()
