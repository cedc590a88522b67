import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { parseDocumentText } from '@skein/flow'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { startSkein } from '../../server/test/support/index.ts'
import { connectedProject } from './support/installation.ts'

const server = await startSkein()
afterAll(server.stop)

const textOf = (slug) => `# Greets.
format: 1
slug: ${slug}

outputs: { text: 'Hello' }  # for now
`
const crlf = (text) => text.replaceAll('\n', '\r\n')
const save = (text) =>
  server.ok('POST', '/agents:import', {
    agents: [parseDocumentText(text)],
    yaml: [{ agent: parseDocumentText(text).slug, text }],
  })

test('comments come from the server, and those of the file are replaced only with --force', async () => {
  const { on, texts, write } = connectedProject()
  const [skein, text] = [on(server), textOf('a')]
  write('agents/a.yaml', crlf(text))
  await skein('push', 'agents')

  const added = `${text}# From the studio.\n`
  await save(added)
  expect(await skein('pull', 'a')).toEqual({ code: 0, stdout: 'agents/a.yaml\n', stderr: '' })
  expect(texts('agents')['a.yaml']).toBe(crlf(added))

  await save(added.replace('Greets', 'Says hello'))
  expect(await skein('pull', 'a')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('--force would take out "# Greets."'),
  })
  expect(texts('agents')['a.yaml']).toBe(crlf(added))
  expect((await skein('pull', 'a', '--force')).stderr).toContain('--force took out "# Greets."')
  expect(texts('agents')['a.yaml']).toBe(crlf(added.replace('Greets', 'Says hello')))
})

test("comments that were never pushed outlive a colleague's edit, and a second pull", async () => {
  const { on, texts, write } = connectedProject()
  const [skein, text] = [on(server), textOf('d')]
  const withMine = (written) => written.replace('slug: d\n\n', 'slug: d # mine\n\n# Mine too.\n')
  const edited = `${text.replace("'Hello'", "'Hi'")}# Theirs.\n`
  write('agents/d.yaml', withMine(text))
  await save(edited)
  for (const stdout of ['agents/d.yaml\n', '']) {
    const stderr = expect.stringContaining('It keeps "# mine", "# Mine too.", which the server lacks')
    expect(await skein('pull', 'd', '--force')).toEqual({ code: 0, stdout, stderr })
    expect(texts('agents')['d.yaml']).toBe(withMine(edited))
  }
})

test("a pinned revision's file has its comments in their places, although its text opens with ---", async () => {
  const { on, texts, write } = connectedProject()
  write('agents/e.yaml', `---\n${textOf('e')}`)
  write('agents/f.yaml', 'format: 1\nslug: f\n')
  await on(server)('deploy', 'agents')
  await server.deploy({ format: 1, slug: 'f', steps: [{ name: 'e', kind: 'subagent', agent: 'e', revision: 1 }] })
  await on(server)('pull', 'f', '--dir', 'pins')
  expect(Object.values(texts('pins'))).toContain(`document:\n${textOf('e').replace(/^(?=.)/gm, '  ')}`)
})

test('a server of an earlier release gets the agents without their texts, and the push says so', async () => {
  const sent = []
  const earlier = createServer(async (request, response) => {
    if (request.method === 'GET') return response.end('{ "agents": [] }')
    const body = await json(request)
    sent.push(Object.keys(body))
    const [status, answer] = body.yaml
      ? [422, { code: 'invalid-input', problems: [{ field: 'yaml', message: 'Unknown key' }] }]
      : [200, { agents: [{ slug: 'g', revision: null }], warnings: [] }]
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(answer))
  })
  await once(earlier.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => earlier.close())
  const { skein } = connectedProject({ 'agents/g.yaml': textOf('g') })
  expect(await skein('push', 'agents', '--url', `http://127.0.0.1:${earlier.address().port}`)).toEqual({
    code: 0,
    stdout: 'g draft\n',
    stderr: expect.stringContaining('The comments of g were not sent. The server is of an earlier release'),
  })
  expect(sent.map((keys) => keys.includes('yaml'))).toEqual([true, false])
})

test('each agent of one file takes its own comments, and that file is not replaced by one of them', async () => {
  const { on, texts, write } = connectedProject()
  const [skein, both] = [on(server), `${textOf('b')}---\n${textOf('c')}`]
  write('agents/both.yaml', both)
  await skein('deploy', 'agents')
  await save(`# Only in the draft.\n${textOf('b')}`)
  await skein('pull', 'b', 'c', '--force')
  await skein('pull', 'b', 'c', '--deployed', '--dir', 'live')
  expect([texts('agents'), texts('live')]).toEqual([
    { 'both.yaml': both },
    { 'b.yaml': textOf('b'), 'c.yaml': textOf('c') },
  ])
})
