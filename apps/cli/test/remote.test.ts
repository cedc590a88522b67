import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { ServerProcess } from '../../../chaos/server.js'
import { GREETER, HOST, project } from './support/command.ts'

const TSC = fileURLToPath(new URL('../../../node_modules/.bin/tsc', import.meta.url))

const server = await new ServerProcess().start()
afterAll(() => server.remove())
const connected = (files) => project(files, { SKEIN_URL: server.origin, SKEIN_API_KEY: server.key })
const deployBoth = () => connected({ 'greeter.yaml': GREETER, 'host.yaml': HOST }).skein('deploy', '.')

test('deploy sends files together, and a refusal points into the file or names the caller', async () => {
  expect(await deployBoth()).toMatchObject({ code: 0, stdout: 'greeter r1\nhost r1\n' })
  const { skein } = connected({
    'greeter.yaml': GREETER.replace('  text:', '  words:'),
    'host.yaml': HOST.replace('<<item>>', '<<input.nope>>'),
  })
  expect(await skein('deploy', 'greeter.yaml')).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^breaks-caller: host, step greet/),
  })
  expect((await skein('deploy', 'host.yaml')).stderr).toMatch(/^host.yaml:10:22: error unknown-field/m)
})

test('pull brings back what push sent, and replaces a changed file only when told to', async () => {
  const draft = GREETER.replace('slug: greeter', 'slug: drafted')
  expect((await connected({ 'a.yaml': draft }).skein('push', 'a.yaml')).stdout).toBe('drafted draft\n')
  const { skein, folder, write } = connected({ 'agents/mine.yaml': `# A comment\n${draft}` })
  const mine = () => readFileSync(join(folder, 'agents/mine.yaml'), 'utf8')
  expect((await skein('pull', 'drafted', 'classifier')).stdout).toBe(
    'agents/classifier.yaml\nagents/classifier.golden.cases.jsonl\nagents/classifier.golden.dataset.yaml\n',
  )
  expect(mine()).toContain('# A comment')
  write('agents/mine.yaml', draft.replace('Hello', 'Bye'))
  expect([(await skein('pull', 'drafted')).code, mine()]).toEqual([1, expect.stringContaining('Bye')])
  expect([(await skein('pull', 'drafted', '--force')).code, mine()]).toEqual([0, expect.stringContaining('Hello')])
})

test('the types accept a right call and refuse a wrong one', async () => {
  await deployBoth()
  const use = `import type { Input, Output } from './agents.ts'
export const right: Input<'greeter'> = { name: 'a' }
export const said = (output: Output<'host'>): string[] => output.said
export const wrong: Input<'greeter'> = { name: 'a', tone: 'loud' }
`
  const { skein, exec } = connected({ 'use.ts': use })
  await skein('types', '--out', 'agents.ts')
  const { stdout } = await exec(TSC, ['--strict', '--noEmit', '--allowImportingTsExtensions', 'use.ts'])
  expect(stdout.match(/^\S+\(\d+/gm)).toEqual(['use.ts(4'])
})

test('a wrong key and a server that is down are named', async () => {
  const refused = await project({}, { SKEIN_URL: server.origin, SKEIN_API_KEY: 'wrong' }).skein('types')
  expect([refused.code, refused.stderr]).toEqual([1, expect.stringMatching(/key/i)])
  const stopped = await new ServerProcess().start()
  const { origin } = stopped
  await stopped.remove()
  expect((await connected().skein('types', '--url', origin)).stderr).toContain('cannot be reached: ECONNREFUSED')
})

test('a backup taken while serving restores with its secrets, its search index and its waiting run', async () => {
  await server.api('PUT', '/secrets/TOKEN', { value: 'kept-across-a-restore' })
  await server.api('PUT', '/knowledge/handbook', {})
  const form = new FormData()
  form.set('file', new Blob(['Herons nest by the lake.']), 'birds.txt')
  await fetch(`${server.origin}/v1/default/knowledge/handbook/documents`, {
    method: 'POST',
    body: form,
    headers: { 'x-api-key': server.key },
  })
  const search = async (on) => (await on.api('POST', '/knowledge/handbook:search', { query: 'herons' })).body.passages
  await expect.poll(() => search(server), { timeout: 60_000 }).toHaveLength(1)
  const { body: waiting } = await server.api('POST', '/agents/approved-reply:execute', {
    input: { message: 'Hello' },
    context: { user: 'u' },
  })

  const { skein, folder } = project()
  expect((await skein('backup', 'copy', '--data', server.data)).code).toBe(0)
  expect((await skein('restore', 'copy', '--data', server.data)).stderr).toContain('already holds an installation')
  expect((await skein('restore', 'copy', '--data', 'restored')).code).toBe(0)

  const restored = await new ServerProcess({ data: join(folder, 'restored') }).start()
  onTestFinished(() => restored.kill())
  expect(await search(restored)).toMatchObject([{ source: 'birds.txt' }])
  expect((await restored.api('GET', '/secrets')).body.secrets).toMatchObject([{ name: 'TOKEN' }])
  await restored.api('POST', `/approvals/${waiting.waitingOn[0].id}:decide`, { approved: true })
  await expect
    .poll(async () => (await restored.api('GET', `/runs/${waiting.id}`)).body.status, { timeout: 60_000 })
    .toBe('succeeded')

  writeFileSync(join(folder, 'copy/skein.db'), readFileSync(join(folder, 'copy/skein.db')).subarray(0, 20_000))
  expect((await skein('restore', 'copy', '--data', 'again')).stderr).toContain('is damaged')
})

test('eval reports each case in JUnit, and its exit status follows the pass rate', async () => {
  await deployBoth()
  const cases = ['a', '<b & c>'].map((name) => ({ input: { name }, expected: { text: 'Hello a' } }))
  await server.api('PUT', '/agents/greeter/datasets/golden', { cases })
  const { skein, folder } = connected()
  const { code, stdout } = await skein('eval', 'greeter', 'golden', '--junit', 'report.xml')
  expect([code, stdout]).toEqual([1, expect.stringMatching(/^case 2: text: .*\n1 of 2 cases passed\n$/)])
  const report = readFileSync(join(folder, 'report.xml'), 'utf8')
  expect(report).toMatch(/<testsuite name="greeter\/golden" tests="2" failures="1"/)
  expect(report).toMatch(/<failure message="[^"]*&lt;b &amp; c/)
  expect((await skein('eval', 'greeter', 'golden', '--min-pass-rate', '0.5')).code).toBe(0)
})

test("deploy moves an export's pin to the server's number for that revision", async () => {
  const document = { format: 1, slug: 'pinned', outputs: { v: 'seventh' } }
  const steps = [{ name: 'c', kind: 'subagent', agent: 'pinned', revision: 7 }]
  const bundle = { agents: [{ format: 1, slug: 'pinning', steps }, document], pinned: [{ revision: 7, document }] }
  const { skein } = connected({ 'export.json': JSON.stringify(bundle) })
  expect(await skein('deploy', 'export.json')).toMatchObject({ code: 0, stdout: 'pinning r1\npinned r1\n' })
})

const shared = (v) => ({ format: 1, slug: 'shared', outputs: { v } })
const sharing = (slug, pin = {}) => ({
  format: 1,
  slug,
  steps: [{ name: 'c', kind: 'subagent', agent: 'shared', ...pin }],
})

test("an earlier release's export is sent with a warning that its pin may mean something else", async () => {
  const { skein } = connected({
    'old.json': JSON.stringify({ agents: [sharing('old', { revision: 1 }), shared('a')] }),
  })
  const { code, stderr } = await skein('push', 'old.json')
  expect(stderr).toContain('warning bare-pin: shared r1 is pinned by number alone')
  expect(code).toBe(0)
})

test('check takes exports that share a sub-agent, as deploy does, unless they differ on it', async () => {
  const pinned = [{ revision: 1, document: shared('first') }]
  const { skein } = connected({
    'pins.json': JSON.stringify({ agents: [sharing('pins', { revision: 1 }), shared('first')], pinned }),
    'a.json': JSON.stringify({ agents: [sharing('a'), shared('second')] }),
    'b.json': JSON.stringify({ agents: [sharing('b'), shared('second')] }),
    'c.json': JSON.stringify({ agents: [sharing('c'), shared('third')] }),
  })
  expect(await skein('check', 'pins.json', 'a.json', 'b.json')).toMatchObject({ code: 0, stdout: '' })
  expect((await skein('check', 'a.json', 'c.json')).stdout).toContain('shared is also the slug of an agent in a.json')
})

test('deploy takes a file that was named, although an export before it pins the same document', async () => {
  const document = { format: 1, slug: 'named', outputs: { v: 'new' } }
  const steps = [{ name: 'c', kind: 'subagent', agent: 'named', revision: 1 }]
  const bundle = { agents: [{ format: 1, slug: 'naming', steps }, document], pinned: [{ revision: 1, document }] }
  const { skein } = connected({
    'old.json': JSON.stringify({ ...document, outputs: { v: 'old' } }),
    'export.json': JSON.stringify(bundle),
    'named.json': JSON.stringify(document),
  })
  await skein('deploy', 'old.json')
  expect(await skein('deploy', 'export.json', 'named.json')).toMatchObject({ code: 0, stdout: 'naming r1\nnamed r2\n' })
})

test("a file's pin of the server's revision is not moved along with an export's pin of that number", async () => {
  const pinned = [{ revision: 1, document: shared('first') }]
  const { skein } = connected({
    'export.json': JSON.stringify({ agents: [sharing('theirs', { revision: 1 }), shared('first')], pinned }),
    'mine.json': JSON.stringify(sharing('mine', { revision: 1 })),
  })
  const { code, stderr } = await skein('push', 'export.json', 'mine.json')
  expect(stderr).toContain("mine.json pins the server's shared r1, and export.json has its own r1")
  expect(code).toBe(1)
})
