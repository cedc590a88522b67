// A shop's API with its description, and a few plain web pages, on loopback.
import { sendJson, serve } from '../../packages/connectors/test/support/scripted-model.ts'

export const WEATHER_KEY = 'weather-key-for-the-benchmark'

const ORDERS = [
  { id: 'A-1', status: 'shipped', total: 40 },
  { id: 'A-2', status: 'packed', total: 300 },
]
const PRODUCTS = [
  { sku: 'TEA', name: 'Green tea', stock: 4 },
  { sku: 'POT', name: 'Teapot', stock: 25 },
  { sku: 'CUP', name: 'Cup', stock: 0 },
  { sku: 'TIN', name: 'Tin', stock: 5 },
]
const COUNTRIES = ['DE', 'FR', 'DE', 'NL', 'DE', 'FR', 'DE']
const CUSTOMERS = COUNTRIES.map((country, i) => ({ email: `customer${i}@example.com`, country }))

const [text, number] = [{ type: 'string' }, { type: 'number' }]
const object = (properties) => ({ type: 'object', properties, required: Object.keys(properties) })
const list = (items) => ({ type: 'array', items })
const asJson = (schema) => ({ content: { 'application/json': { schema } } })
const inPath = (name) => [{ name, in: 'path', required: true, schema: text }]
const product = object({ sku: text, name: text, stock: number })

const operation = (operationId, summary, result, { parameters, body } = {}) => ({
  ...{ operationId, summary, parameters },
  requestBody: body && { required: true, ...asJson(body) },
  responses: { 200: { description: 'Done', ...asJson(result) } },
})

export const SHOP_DESCRIPTION = {
  openapi: '3.1.0',
  info: { title: 'Shop', version: '1' },
  paths: {
    '/orders': {
      post: operation('createOrder', 'Place an order', object({ id: text }), {
        body: object({ email: text, lines: list(object({ sku: text, quantity: number })) }),
      }),
    },
    '/orders/{id}': {
      get: operation('getOrder', 'Read an order', object({ id: text, status: text, total: number }), {
        parameters: inPath('id'),
      }),
    },
    '/orders/{id}/refunds': {
      post: operation('refundOrder', 'Refund part of an order', object({ id: text }), {
        parameters: inPath('id'),
        body: object({ amount: number }),
      }),
    },
    '/products': { get: operation('listProducts', 'List all products', list(product)) },
    '/products/{sku}': { get: operation('getProduct', 'Read a product', product, { parameters: inPath('sku') }) },
    '/customers': {
      get: operation(
        'listCustomers',
        'List customers, a page at a time. Give `next` as the cursor of the following page; it is null on the last.',
        object({ customers: list(object({ email: text, country: text })), next: { type: ['string', 'null'] } }),
        { parameters: [{ name: 'cursor', in: 'query', schema: text }] },
      ),
    },
  },
}

function feedOf(titles) {
  const items = titles.map((title, i) => `<item><title>${title}</title><link>https://news.example/${i}</link></item>`)
  return `<?xml version="1.0"?><rss version="2.0"><channel><title>News</title>${items.join('')}</channel></rss>`
}

/** A case may change `state`. */
export async function startShop() {
  const state = { articles: ['Harvest begins', 'Prices fall'], products: PRODUCTS, weatherOutages: 0 }
  const found = (value) => (value ? [200, value] : [404, { error: 'Not found' }])

  function answer(method, url, headers) {
    const [, kind, id, part] = url.pathname.split('/')
    const query = Object.fromEntries(url.searchParams)
    if (id === 'broken') return [500, { error: 'Out of order' }]
    if (kind === 'orders' && method === 'POST') return [200, { id: part ? 'refund-1' : 'A-9' }]
    if (kind === 'orders') return found(ORDERS.find((order) => order.id === id))
    if (kind === 'products') return found(id ? state.products.find(({ sku }) => sku === id) : state.products)
    if (kind === 'pages') return found(id?.startsWith('fine') && { page: id })
    if (kind === 'customers') {
      const from = Number(query.cursor ?? 0)
      const next = from + 3 < CUSTOMERS.length ? String(from + 3) : null
      return [200, { customers: CUSTOMERS.slice(from, from + 3), next }]
    }
    if (kind !== 'weather') return found()
    if (headers['x-api-key'] !== WEATHER_KEY) return [401, { error: 'Wrong key' }]
    if (state.weatherOutages-- > 0) return [503, { error: 'Try again' }]
    return found({ Oslo: { celsius: -5 }, 'São Paulo': { celsius: 30 } }[query.city])
  }

  const posts = []
  const server = await serve(({ path, headers, body }, response, _nth, { method }) => {
    if (method !== 'GET') posts.push({ path, body })
    if (path !== '/feed.xml') return sendJson(response, ...answer(method, new URL(path, server.url), headers))
    response.writeHead(200, { 'content-type': 'application/rss+xml' }).end(feedOf(state.articles))
  })
  return { ...server, state, posts }
}
