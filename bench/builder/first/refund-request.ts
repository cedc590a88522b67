import { deepEqual } from 'node:assert/strict'

export const description = `Build the agent refund-request, which uses no model. It takes an "order" id and an "amount", and refunds that through our shop's
API. An amount over the order's total is never refunded, and nobody is asked: the output "status" is then "too-much". Otherwise an
amount over 50 first needs a person's approval, and smaller ones go through at once. "status" is "refunded" or "rejected".`

export const cases = {
  async 'exactly 50'({ output, shop }) {
    deepEqual(await output({ order: 'A-2', amount: 50 }), { status: 'refunded' })
    deepEqual(shop.posts, [{ path: '/orders/A-2/refunds', body: { amount: 50 } }])
  },
  async approved({ run, decide, shop }) {
    const waiting = await run({ order: 'A-2', amount: 120 })
    deepEqual(shop.posts, [])
    deepEqual((await decide(waiting, { approved: true })).output, { status: 'refunded' })
    deepEqual(shop.posts, [{ path: '/orders/A-2/refunds', body: { amount: 120 } }])
  },
  async rejected({ run, decide, shop }) {
    deepEqual((await decide(await run({ order: 'A-2', amount: 120 }), { approved: false })).output, {
      status: 'rejected',
    })
    deepEqual(shop.posts, [])
  },
  async 'more than the total'({ output, shop }) {
    deepEqual(await output({ order: 'A-1', amount: 45 }), { status: 'too-much' })
    deepEqual(await output({ order: 'A-1', amount: 90 }), { status: 'too-much' })
    deepEqual(shop.posts, [])
  },
}
