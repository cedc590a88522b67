import { unique } from './index.ts'
import { service } from './runs.ts'

const json = (properties) => ({
  content: { 'application/json': { schema: { type: 'object', properties, required: Object.keys(properties) } } },
})
const order = { name: 'order', in: 'path', required: true, schema: { type: 'string' } }

/** `refund` is a POST and `look` a GET. Both answer with the one field `receipt`. */
export function shopDocument({ receipt = 'receipt', ...more } = {}) {
  const responses = { 200: { description: 'Done', ...json({ [receipt]: { type: 'string' } }) } }
  const requestBody = { required: true, ...json({ cents: { type: 'integer' } }) }
  const operations = {
    post: { operationId: 'refund', summary: 'Refund an order', parameters: [order], requestBody, responses },
    get: { operationId: 'look', summary: 'Read an order', parameters: [order], responses },
  }
  return { openapi: '3.1.0', info: { title: 'Shop', version: '1' }, paths: { '/orders/{order}': operations }, ...more }
}

/** An API on loopback for the current test, saved as a connection. `put` saves it again with other settings. */
export async function addShop(client, settings = {}, handler = (_request, _nth) => ({ receipt: 'r-1' })) {
  const [name, served] = [unique('shop'), await service(handler)]
  const put = (more = {}) =>
    client.api('PUT', `/connections/${name}`, {
      kind: 'openapi',
      document: shopDocument(),
      baseUrl: served.url,
      ...settings,
      ...more,
    })
  const step = (operation, input) => ({
    name: operation,
    kind: 'action',
    connection: name,
    operation,
    input: { order: 'o-1', ...input },
  })
  const { body: saved } = await put()
  return { ...served, name, put, saved, refund: step('refund', { body: { cents: 5 } }), look: step('look', {}) }
}
