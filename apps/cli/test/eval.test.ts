import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { ServerProcess } from '../../../chaos/server.js'
import { evalsOf } from '../../server/test/support/evals.ts'
import { never, service, until } from '../../server/test/support/runs.ts'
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
