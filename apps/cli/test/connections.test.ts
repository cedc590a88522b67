import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import { fileURLToPath } from 'node:url'
import { expect, onTestFinished, test } from 'vitest'
import { project } from './support/command.ts'

const FILE_SERVER = fileURLToPath(
  new URL(
    '../../../packages/connectors/node_modules/@modelcontextprotocol/server-filesystem/dist/index.js',
    import.meta.url,
  ),
)

const SHOP = `openapi: 3.1.0
info: { title: Shop, version: "1" }
paths:
  /orders/{id}:
    get:
      operationId: order
      parameters: [{ name: id, in: path, required: true, schema: { type: string } }]
      responses:
        200:
          description: The order
          content: { application/json: { schema: { type: object, properties: { total: { type: integer } } } } }
`

const agent = (steps: string[], output = 'done') =>
  `format: 1\nslug: a\nsteps:\n${steps.map((step) => `  - { kind: action, ${step} }\n`).join('')}outputs: { v: ${output} }\n`
const ORDER = 'name: order, connection: shop, operation: order, input: { id: "7" }'
const lines = ({ stdout }) => stdout.trim().split('\n')

/** Both the shop and Slack. */
async function service() {
  const requests = []
  const server = createServer(async (req, res) => {
    requests.push([req.url, req.headers.authorization, new URLSearchParams(await text(req)).get('text')])
    res.writeHead(req.url === '/gone.yaml' ? 404 : 200, { 'content-type': 'application/json' })
    res.end('{ "ok": true, "ts": "1.5", "total": 12 }')
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())
  return { url: `http://127.0.0.1:${server.address().port}`, requests }
}

test('check types the operations with no credentials, and run reads only those that it needs', async () => {
  const { url, requests } = await service()
  const post = (field) =>
    `name: tell, connection: chat, operation: post, input: { channel: C1, text: "**<<step.order.body.${field}>>**" }`
  const files = {
    'skein.yaml': `secrets: { SHOP: SHOP_KEY, CHAT: CHAT_KEY, DB: NOT_SET }
variables: { BASE: "${url}" }
connections:
  shop: { kind: openapi, document: apis/shop.yaml, baseUrl: <<var.BASE>>, headers: { authorization: <<secret.SHOP>> } }
  chat: { kind: slack, token: <<secret.CHAT>>, baseUrl: "${url}" }
  db: { kind: postgres, url: <<secret.DB>> }
  unused: { kind: openapi, document: missing.yaml }
`,
    'apis/shop.yaml': SHOP,
    'agents/a.yaml': agent([ORDER, post('total')], '<<step.tell.thread>>'),
  }
  const { skein, write } = project(files)
  expect((await skein('run', 'agents/a.yaml')).stderr).toContain('SHOP_KEY is not set')
  write('agents/a.yaml', agent([ORDER, post('totl')]))
  expect(lines(await skein('check', '.'))).toEqual([
    expect.stringMatching(/^agents\/a.yaml:5:\d+: error unknown-field: .*Did you mean total\?/),
  ])
  expect(requests).toEqual([])

  const ran = await project(files, { SHOP_KEY: 'key-of-shop', CHAT_KEY: 'key-of-chat' }).skein('run', 'agents/a.yaml')
  expect(ran).toEqual({ code: 0, stdout: '{\n  "v": "1.5"\n}\n', stderr: '' })
  expect(requests).toEqual([
    ['/orders/7', 'key-of-shop', null],
    ['/chat.postMessage', 'Bearer key-of-chat', '*12*'],
  ])
})

test('a fault of a connection is placed in skein.yaml, and a typed credential is not repeated', async () => {
  const { url } = await service()
  const { skein } = project({
    'skein.yaml': `connections:
  chat: { kind: slack, token: typed-1, baseUrl: "${url}" }
  db: { kind: postgres, url: "postgres://ann:typed-2@127.0.0.1:1/shop" }
  api: { kind: openapi, documentUrl: "${url}/0123456789abcdef0123/a.yaml", headers: { x-api-key: typed-3, x-version: "2" } }
  mail: { kind: smtp, url: "smtp://127.0.0.1:1" }
  lost: { kind: openapi, document: lost.yaml }
  shop: { kind: openapi, documentUrl: "${url}/gone.yaml" }
mcpServers:
  tool: { command: node, env: { API_TOKEN: typed-4 } }
`,
    'a.yaml': agent([ORDER, 'name: b, connection: lost, operation: b', 'name: c, connection: mial, operation: send']),
  })
  const checked = await skein('check', 'a.yaml')
  expect(checked.code).toBe(1)
  expect(checked.stdout).not.toContain('typed-')
  expect(lines(checked)).toEqual(
    [
      /^skein.yaml:2:24: error .*connections.chat.token: Keep the credential out of this file/,
      /^skein.yaml:3:.*connections.db.url: Keep/,
      /^skein.yaml:4:.*x-api-key.*: Keep/,
      /^skein.yaml:5:.*connections.mail.from: /,
      /^skein.yaml:9:.*mcpServers.tool.env.API_TOKEN: Keep/,
      /^skein.yaml:6:.*connections.lost.document: .*lost.yaml/,
      /^skein.yaml:7:3: error .*connections.shop: .*404/,
      /^a.yaml:4:.*warning .*order is not checked/,
      /^a.yaml:5:.*warning .*b is not checked/,
      /^a.yaml:6:.*error unknown-connection: .*Did you mean mail\? Files take their connections from skein.yaml/,
    ].map((line) => expect.stringMatching(line)),
  )
})

test("an MCP server's tools are checked and called where its settings are given, and not where it is only named", async () => {
  const read = (input) =>
    agent([`name: read, connection: files, operation: read_text_file, input: ${input}`], '<<step.read.text>>')
  const { skein, write } = project({
    'work/skein.yaml': 'mcpServers: [files]\n',
    'work/notes/today.txt': 'Buy milk',
    'work/a.yaml': read('{ path: today.txt }'),
  })
  const named = await skein('run', 'work/a.yaml')
  expect(named.stderr).toMatch(/warning unknown-operation: .*is not checked.*files lives on a server/s)
  write('work/skein.yaml', JSON.stringify({ mcpServers: { files: { command: 'node', args: [FILE_SERVER, 'notes'] } } }))
  expect(await skein('run', 'work/a.yaml')).toMatchObject({ code: 0, stdout: expect.stringContaining('Buy milk') })
  write('work/a.yaml', read('{}'))
  expect((await skein('check', 'work')).stdout).toContain('read_text_file needs the input path')
})
