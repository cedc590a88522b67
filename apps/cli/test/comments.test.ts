import { parseDocumentText } from '@skein/flow'
import { afterAll, expect, test } from 'vitest'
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

test('comments come from the server, and those of the file go only with --force', async () => {
  const { on, texts, write } = connectedProject()
  const [skein, text] = [on(server), textOf('a')]
  write('agents/a.yaml', crlf(text))
  await skein('push', 'agents')

  const added = `${text}# From the studio.\n`
  await save(added)
  expect(await skein('pull', 'a')).toEqual({ code: 0, stdout: 'agents/a.yaml\n', stderr: '' })
  expect(texts('agents')['a.yaml']).toBe(crlf(added))

  await save(text)
  expect(await skein('pull', 'a')).toMatchObject({
    code: 0,
    stdout: '',
    stderr: expect.stringContaining('lacks 1 comment'),
  })
  await save(text.replace('Greets', 'Says hello'))
  expect(await skein('pull', 'a')).toMatchObject({ code: 1, stderr: expect.stringContaining('--force') })
  expect(texts('agents')['a.yaml']).toBe(crlf(added))
  await skein('pull', 'a', '--force')
  expect(texts('agents')['a.yaml']).toBe(crlf(text.replace('Greets', 'Says hello')))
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
