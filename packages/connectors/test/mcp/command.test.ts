import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { DEFAULT_LIMITS } from '@skein/flow'
import { expect, onTestFinished, test, vi } from 'vitest'
import { as, portTo } from './support.ts'

vi.setConfig({ testTimeout: 60_000 })

async function filesystemServer(files, resultBytes?) {
  const folder = await mkdtemp(join(tmpdir(), 'skein-mcp-'))
  onTestFinished(() => rm(folder, { recursive: true }))
  for (const [name, text] of Object.entries(files)) await writeFile(join(folder, name), text)
  const script = createRequire(import.meta.url).resolve('@modelcontextprotocol/server-filesystem/dist/index.js')
  const port = portTo({ command: process.execPath, args: [script, folder], env: {} }, {}, resultBytes)
  const read = (name, tool = 'read_text_file') => port.callTool('files', tool, { path: join(folder, name) }, as())
  return { port, read }
}

test("explores a folder through the protocol's filesystem server", async () => {
  const { port, read } = await filesystemServer({ 'notes.txt': 'Größe matters', 'dot.png': 'not really' })
  const readOnly = (await port.listTools('files', as())).filter((tool) => tool.readOnly).map(({ name }) => name)
  expect(readOnly).toContain('read_text_file')
  expect(readOnly).not.toContain('write_file')
  expect(await read('notes.txt')).toEqual({ text: 'Größe matters', isError: false })
  expect((await read('dot.png', 'read_media_file')).text).toBe('[image/png image, not shown]')
  expect((await read('absent.txt')).isError).toBe(true)
})

test('reads a result of 6 MB, which the server sends twice', async () => {
  const large = 'größer\n\n'.repeat(600_000)
  const { read } = await filesystemServer({ 'large.txt': large }, DEFAULT_LIMITS.resultBytes)
  expect((await read('large.txt')).text === large).toBe(true)
})

test('a message past the limit fails its own call alone', async () => {
  const { read } = await filesystemServer({ 'large.txt': 'x'.repeat(2e6), 'small.txt': 'Small' })
  expect(await Promise.allSettled([read('large.txt'), read('small.txt')])).toMatchObject([
    { reason: { code: 'limit-exceeded', unanswered: false, message: expect.stringContaining('resultBytes') } },
    { value: { text: 'Small' } },
  ])
})

test('says why a command did not start', async () => {
  const port = portTo({ command: process.execPath, args: ['-e', 'console.error("No licence")'], env: {} })
  await expect(port.listTools('files', as())).rejects.toThrow(/could not be reached.*No licence/)
  const absent = portTo({ command: join(tmpdir(), 'skein-no-such-program'), args: [], env: {} })
  await expect(absent.listTools('files', as())).rejects.toThrow(/could not be reached.*ENOENT/)
})

// The SDK's server rounds as it reads, so this one copies the arguments as text.
const COPIER = `
  console.log('Starting up')
  require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
    const { id, method, params } = JSON.parse(line)
    if (params?.name === 'crash') process.exit(1)
    const result = method === 'initialize'
      ? JSON.stringify({ protocolVersion: params.protocolVersion, capabilities: {}, serverInfo: { name: 'c', version: '1' } })
      : '{"structuredContent":' + /"arguments":({.*?})/.exec(line)?.[1] + '}'
    if (id !== undefined) console.log('{"jsonrpc":"2.0","id":' + id + ',"result":' + result + '}')
  })`

test('keeps the digits of large whole numbers, and starts a program again that ended during a call', async () => {
  const port = portTo({ command: process.execPath, args: ['-e', COPIER], env: {} })
  await expect(port.callTool('copier', 'crash', {}, as())).rejects.toMatchObject({ unanswered: true })
  const { text } = await port.callTool('copier', 'copy', { id: 1234567890123456789n }, as())
  expect(text).toBe('{"id":1234567890123456789}')
})
