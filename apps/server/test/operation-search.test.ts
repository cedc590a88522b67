import { afterAll, expect, test } from 'vitest'
import { startSkein } from './support/index.ts'

const skein = await startSkein()
afterAll(skein.stop)

/** Each operation is its id, its summary and perhaps a description. */
function api(operations) {
  const paths = operations.map(([operationId, summary, description], i) => [
    `/things/${i}`,
    { post: { operationId, summary, description, responses: {} } },
  ])
  const document = { openapi: '3.0.3', info: { title: 'A service', version: '1' }, paths: Object.fromEntries(paths) }
  return { kind: 'openapi', baseUrl: 'http://127.0.0.1:1', document }
}

await skein.ok(
  'PUT',
  '/connections/pay',
  api([
    ['PostCharges', 'Charge a card', 'It can be refunded later, and the receipt goes by email.'],
    ['PostChargesChargeRefunds', 'Create a refund of an earlier charge'],
    ['PostRefunds', 'Create a refund'],
    ...Array.from({ length: 50 }, (_, i) => [`report${i}`, `Read report ${i}`]),
  ]),
)
await skein.ok(
  'PUT',
  '/connections/hub',
  api([
    ['issues/create-comment', 'Create an issue comment'],
    ['issues/create', 'Create an issue'],
    ['values.append', 'Appends values', 'They go in the next row.'],
    ['users/list_emails', 'List the email addresses of a user'],
  ]),
)
await skein.ok('PUT', '/connections/outbox', { kind: 'smtp', url: 'smtp://127.0.0.1:1', from: 'shop@example.com' })

const search = (text, connection?) => skein.trpc.connections.search.query({ text, connection })

test.each([
  ['refund', ['PostRefunds', 'PostChargesChargeRefunds', 'PostCharges']],
  ['create REFU', ['PostRefunds', 'PostChargesChargeRefunds']],
  ['create refnd', ['PostRefunds', 'PostChargesChargeRefunds']],
  ['creating issues', ['issues/create', 'issues/create-comment']],
  ['append a row', ['values.append']],
  ['add row', ['values.append']],
  ['append line', ['values.append']],
  ['hub create', ['issues/create', 'issues/create-comment']],
  ['postRefunds', ['PostRefunds', 'PostChargesChargeRefunds', 'PostCharges']],
  ['send mail', ['send']],
  ['email', ['send', 'users/list_emails', 'PostCharges']],
  ['giraffe', []],
])('“%s” finds %j', async (text, names) => {
  expect((await search(text)).operations.map(({ name }) => name)).toEqual(names)
})

test('an empty search lists one connection, and says how many it leaves out', async () => {
  const { operations, more } = await search('', 'pay')
  expect({ first: operations[0], shown: operations.length, more }).toEqual({
    first: { connection: 'pay', name: 'PostCharges', summary: 'Charge a card', hint: 'POST /things/0' },
    shown: 40,
    more: 13,
  })
})
