import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { ServerProcess } from '../../../chaos/server.js'
import { evalsOf } from '../../server/test/support/evals.ts'
import { never, service, until } from '../../server/test/support/runs.ts'
import { addModel, ask, asker, yesCases } from '../../server/test/support/stand-ins.ts'
import { project } from './support/command.ts'

const server = await new ServerProcess().start()
afterAll(() => server.remove())
const { draft, put, evaluate, get } = evalsOf(server)

test('eval names what nothing checks, and fails on a case that could not be evaluated, whatever the rate', async () => {
  const target = {
    format: 1,
    slug: 'asks',
    steps: [{ name: 'review', kind: 'approval', message: 'Sure?' }],
    outputs: { text: 'done' },
  }
  await draft(target)
  const decided = { input: {}, expected: {}, approvals: { review: true } }
  await put(target, [decided])
  const { skein, folder } = project({}, { SKEIN_URL: server.origin, SKEIN_API_KEY: server.key })
  expect(await skein('eval', 'asks', 'golden', '--junit', 'report.xml')).toMatchObject({
    code: 0,
    stdout:
      'case 1: not checked, since it has nothing to compare\nOutputs that nothing checks: text\n1 of 1 case passed, 1 of them unchecked\n',
  })
  expect(readFileSync(join(folder, 'report.xml'), 'utf8')).toContain('<skipped/>')

  await put(target, [decided, { input: {}, expected: {} }])
  expect(await skein('eval', 'asks', 'golden', '--min-pass-rate', '0.5')).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('case 2: could not be evaluated: Step review: The case supplies no decision'),
    stderr: expect.stringContaining('1 case could not be evaluated'),
  })
})

test('after kill -9, a case still reads the state that it wrote', async () => {
  let crashed = false
  const slow = await service(() => crashed || never())
  const target = {
    format: 1,
    slug: 'keeps',
    steps: [
      { name: 'keep', kind: 'state', op: 'set', key: 'cursor', value: 7 },
      { name: 'wait', kind: 'http', url: slow.url, after: ['keep'] },
      { name: 'read', kind: 'state', op: 'get', key: 'cursor', after: ['wait'] },
    ],
    outputs: { cursor: '<<step.read.value>>' },
  }
  await draft(target)
  await put(target, [{ input: {}, expected: { cursor: 7 } }])
  const started = await evaluate(target, { wait: false })
  await slow.arrived(1)
  await server.kill()
  crashed = true
  await server.start()
  await until(async () => expect(await get(started)).toMatchObject({ status: 'succeeded', passed: 1 }))
})

test('--model stands one model in for another, and says that no gate counts the result', async () => {
  const [fast, small] = [await addModel(server, 'fast', () => ({ text: 'no' })), await addModel(server, 'small')]
  const target = asker(fast)
  await draft(target)
  await put(target, yesCases(1))
  const { skein } = project({}, { SKEIN_URL: server.origin, SKEIN_API_KEY: server.key })
  const evalWith = (model) => skein('eval', target.slug, 'golden', '--model', model)
  expect(await evalWith(`${fast.name}=${small.name}`)).toMatchObject({
    code: 0,
    stdout: `With ${small.name} in place of ${fast.name}. No gate counts this evaluation.\n1 of 1 case passed\n`,
  })
  expect((await evalWith(`${fast.name}x=${small.name}`)).stderr).toContain(`Did you mean ${fast.name}?`)
  expect((await evalWith(`${small.name}=${fast.name}`)).stdout).toContain(`No step uses ${small.name}, so nothing`)
  expect((await evalWith(small.name)).stderr).toContain('such as fast=small')
})

test('after kill -9, a run still asks its stand-in', async () => {
  let crashed = false
  const slow = await service(() => crashed || never())
  const [fast, small] = [await addModel(server, 'fast'), await addModel(server, 'small')]
  const steps = [{ name: 'first', kind: 'http', url: slow.url }, ask('ask', fast, { after: ['first'] })]
  const target = asker(fast, [], { steps })
  await draft(target)
  await put(target, yesCases(2))
  const started = await evaluate(target, { models: { [fast.name]: small.name }, concurrency: 1, wait: false })
  await slow.arrived(1)
  await server.kill()
  crashed = true
  await server.start()
  await until(async () => expect(await get(started)).toMatchObject({ status: 'succeeded', passed: 2 }))
  expect({ fast: fast.requests.length, small: small.requests.length }).toEqual({ fast: 0, small: 2 })
})
