import { unique } from './index.ts'
import { service } from './runs.ts'
import { shopDocument } from './shop-document.ts'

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
