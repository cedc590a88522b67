import { deepEqual } from 'node:assert/strict'

export const description = `Build the agent order-total, which uses no model. It takes "lines", a list of objects with a "price" and a "quantity", and an
optional "coupon". The output "subtotal" is the sum of the lines, less 10% if the coupon is TEN; other coupons are ignored.
"shipping" is 4.90, and is free from a subtotal of 50. "total" is both together. All three are numbers rounded to cents.`

export const cases = {
  async 'a small order'({ output }) {
    deepEqual(
      await output({
        lines: [
          { price: 0.1, quantity: 3 },
          { price: 7.5, quantity: 2 },
        ],
      }),
      { subtotal: 15.3, shipping: 4.9, total: 20.2 },
    )
  },
  async 'exactly 50, with an unknown coupon'({ output }) {
    deepEqual(await output({ lines: [{ price: 25, quantity: 2 }], coupon: 'FREE' }), {
      subtotal: 50,
      shipping: 0,
      total: 50,
    })
  },
  async 'a coupon that takes it under 50'({ output }) {
    deepEqual(await output({ lines: [{ price: 52.11, quantity: 1 }], coupon: 'TEN' }), {
      subtotal: 46.9,
      shipping: 4.9,
      total: 51.8,
    })
  },
}
