// The description of a small service, for the tests of actions.
const string = (description?: string, more = {}) => ({ type: 'string', description, ...more })
const object = (properties: object, required?: string[]) => ({ type: 'object', properties, required })
const json = (schema: object) => ({ content: { 'application/json': { schema } } })

const order = { name: 'order', in: 'path', required: true, description: 'The number of the order', schema: string() }
const receipt = object({ receipt: string('What the customer is shown.'), cents: { type: 'integer' } })

const post = (operationId: string, summary: string, body: object) => ({
  post: {
    operationId,
    summary,
    parameters: [order],
    requestBody: { required: true, ...json(body) },
    responses: { 200: { description: 'Done', ...json(receipt) } },
  },
})

export const shopApi = (baseUrl: string) => ({
  kind: 'openapi',
  baseUrl,
  document: {
    openapi: '3.0.3',
    info: { title: 'Shop', version: '1' },
    paths: {
      '/orders/{order}/refunds': post(
        'createRefund',
        'Create a refund',
        object(
          {
            cents: { type: 'integer', description: 'How much goes back' },
            reason: string('Why', { enum: ['late', 'broken'] }),
            tags: { type: 'array', items: string() },
            address: object({ city: string('The town'), zip: string() }, ['city']),
            ...Object.fromEntries(['a', 'b', 'c', 'd', 'e', 'f'].map((name) => [`note_${name}`, string()])),
          },
          ['cents'],
        ),
      ),
      '/orders/{order}/cancel': post(
        'cancelOrder',
        'Cancel an order',
        object({ reason: string(), cents: { type: 'boolean' } }),
      ),
    },
  },
})
