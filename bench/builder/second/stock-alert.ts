import { deepEqual, doesNotMatch, equal, match } from 'node:assert/strict'

export const description = `Build the agent stock-alert, which has no inputs and uses no model. It lists the products in our shop's API, and finds those whose stock is below the variable
LOW_STOCK. It sends one mail to the variable BUYER_EMAIL that names them, with a subject like "2 products are low". With none it sends no mail.
The output "skus" lists them, the lowest stock first.`

export const cases = {
  async 'two are low'({ output, mailpit }) {
    deepEqual(await output(), { skus: ['CUP', 'TEA'] })
    const [mail, ...more] = await mailpit.mailsTo('buyer@example.com')
    equal(mail.Subject, '2 products are low')
    match(mail.Text, /Green tea|TEA/)
    doesNotMatch(mail.Text, /Teapot|POT/)
    deepEqual(more, [])
  },
  async 'none is low'({ output, shop, mailpit }) {
    shop.state.products = shop.state.products.map((product) => ({ ...product, stock: 9 }))
    deepEqual(await output(), { skus: [] })
    equal(await mailpit.count(), 0)
  },
}
