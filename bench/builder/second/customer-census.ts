import { deepEqual, equal } from 'node:assert/strict'

export const description = `Build the agent customer-census, which uses no model. It takes a "country", and reads all pages of customers from our shop's API, of which there are never more than 50.
The outputs are "total", the number of all customers, and "emails", the addresses of those in that country, in the API's order.`

export const cases = {
  async 'on every page'({ output, shop }) {
    deepEqual(await output({ country: 'DE' }), {
      total: 7,
      emails: [0, 2, 4, 6].map((i) => `customer${i}@example.com`),
    })
    equal(shop.requests.length, 3)
  },
  async nobody({ output }) {
    deepEqual(await output({ country: 'PT' }), { total: 7, emails: [] })
  },
}
