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
