import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js'
import { parseDocumentText } from '@skein/flow'
import { expect, onTestFinished } from 'vitest'
import { ADMIN_KEY } from './index.ts'

/** The MCP SDK's own client at the builder's endpoint, until the test ends. */
export async function connectBuilder(skein, { org = 'default', key = ADMIN_KEY } = {}) {
  const client = new Client({ name: 'test', version: '1' })
  const url = new URL(`${skein.origin()}/v1/${org}/mcp/builder`)
  await client.connect(new StreamableHTTPClientTransport(url, { requestInit: { headers: { 'x-api-key': key } } }))
  onTestFinished(() => client.close())

  async function textOf(name, args, isError) {
    const result = await client.callTool({ name, arguments: args })
    expect(result.isError, result.content[0].text).toBe(isError)
    return result.content[0].text
  }
  return {
    client,
    text: (name, args) => textOf(name, args, false),
    call: async (name, args) => parseDocumentText(await textOf(name, args, false)),
    refusal: (name, args) => textOf(name, args, true),
  }
}
