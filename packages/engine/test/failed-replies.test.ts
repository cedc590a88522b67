import { expect, test } from 'vitest'
import { finished, lost, replay } from './support/replays.ts'
import { agent, approval, call, http, transform, World } from './support/world.ts'

const outputs = { status: '<<error.get.status>>', body: '<<error.get.body>>' }
const caught = { onError: 'continue' }
const gone = { status: 404, body: { reason: 'gone' } }
const large = { status: 422, body: { reason: 'gone', detail: 'x'.repeat(5000) } }

test('the reply is that of the last try, and a failure without one has null', async () => {
  const documents = [agent('a', { steps: [http('get', { ...caught, retry: { attempts: 2, backoffMs: 0 } })], outputs })]
  const after = async (last) =>
    (await new World(documents, { serve: (_, __, nth) => (nth === 1 ? large : last()) }).run()).output
  expect(await after(() => gone)).toEqual(gone)
  expect(await after(lost)).toEqual({ status: null, body: null })
})

test.each([
  ['a group', { name: 'get', kind: 'group', steps: [http('inner')], ...caught }],
  ['a loop', http('get', { forEach: { in: [1] }, ...caught })],
  ['a sub-agent', call('get', 'b', {}, caught)],
])('%s has the reply of the request within it, after a resume and in a replay', async (_, step) => {
  const documents = [
    agent('a', { steps: [step, approval('ask', { after: ['get'] })], outputs }),
    agent('b', { steps: [http('inner')] }),
  ]
  const world = await finished(documents, { serve: () => large })
  const again = await replay(world, documents, { from: ['ask'] })
  await again.finish()
  expect([world.trace.root.output, again.trace.root.output]).toEqual([large, large])
  expect({ sent: again.names, inJournal: world.rows.join('').includes(large.body.detail) }).toEqual({
    sent: [],
    inJournal: false,
  })
})

test('a large body is read only by those that name it', async () => {
  const read = async (v) => {
    const steps = [
      http('get', caught),
      approval('ask', { after: ['get'] }),
      transform('t', { v }, { after: ['ask'], when: 'ask.approved' }),
    ]
    const world = await finished([agent('a', { steps, outputs: { v: '<<step.t.v>>' } })], { serve: () => large })
    return { v: world.trace.root.output.v, isRead: world.reads.length > 0 }
  }
  expect(await read('<<error.get.status>>')).toEqual({ v: 422, isRead: false })
  expect(await read('<<error.get.body.detail>>')).toEqual({ v: large.body.detail, isRead: true })
})

test('what the request revealed is hidden in the body, and the error of the run keeps its shape', async () => {
  const query = { key: '<<secret.K>>', user: '<<context.user>>' }
  const world = new World([agent('a', { steps: [http('get', { query })] })], {
    secrets: { K: 'a-long-secret' },
    request: { context: { user: 'ada-lovelace' } },
    serve: () => ({ status: 403, body: { 'a-long-secret': ['ada-lovelace'] } }),
  })
  const root = await world.run()
  expect(root.children[0].notes.replyBody).toEqual({ '[secret K]': ['[context user]'] })
  expect(Object.keys(root.error)).toEqual(['code', 'message', 'path'])
})
