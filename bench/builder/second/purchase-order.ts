import { deepEqual, equal, match } from 'node:assert/strict'

export const description = `Build the agent purchase-order. It takes an "order" as a PDF file. From its text, the model fast extracts "email" and "lines", each with a "sku" and a "quantity". Each
product is then looked up in our shop's API. If all have enough stock, the order is placed there, and the customer gets a mail with the new order's id in the subject. If not,
nothing is ordered, and the customer gets a mail that names the skus which are short. A sku that the shop does not know counts as short. The outputs are
"orderId", which is null if nothing was ordered, and "short", the list of those skus.`

const ORDERS = {
  'PO 1:': [
    { sku: 'TEA', quantity: 4 },
    { sku: 'POT', quantity: 2 },
  ],
  'PO 2:': [
    { sku: 'TEA', quantity: 5 },
    { sku: 'POT', quantity: 1 },
    { sku: 'JUG', quantity: 1 },
  ],
}

export function model({ has }) {
  const order = Object.keys(ORDERS).find((one) => has(one))
  return order && { text: order, fields: { email: 'client@example.com', lines: ORDERS[order] } }
}

export const cases = {
  async 'in stock'({ output, pdf, shop, mailpit }) {
    deepEqual(await output({ order: await pdf('PO 1: 4 TEA, 2 POT') }), { orderId: 'A-9', short: [] })
    deepEqual(shop.posts, [{ path: '/orders', body: { email: 'client@example.com', lines: ORDERS['PO 1:'] } }])
    match((await mailpit.mailsTo('client@example.com'))[0]?.Subject ?? '', /A-9/)
    equal(await mailpit.count(), 1)
  },
  async 'short or unknown'({ output, pdf, shop, mailpit }) {
    deepEqual(await output({ order: await pdf('PO 2: 5 TEA, 1 POT, 1 JUG') }), { orderId: null, short: ['TEA', 'JUG'] })
    deepEqual(shop.posts, [])
    const [mail, ...more] = await mailpit.mailsTo('client@example.com')
    match(`${mail.Subject} ${mail.Text}`, /TEA.*JUG/s)
    deepEqual(more, [])
  },
}
