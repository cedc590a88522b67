import { deepEqual, equal, match } from 'node:assert/strict'

export const description = `Build the agent shop-chat, which talks with customers. It takes a "message" and gives a "reply", from the model fast, which
remembers the last ten turns of the conversation. The model has two tools: the operations of our shop's API that read an order and
that refund one, with all their inputs left to the model. A refund of over 50 waits for a person's approval, and a smaller one does not.`

export function model({ has, last, result }) {
  if (result) return { text: `The shop says: ${result}` }
  const [id] = last.match(/A-\d/) ?? []
  const [, amount] = last.match(/refund\D*(\d+)/i) ?? []
  if (id && amount) return { call: [/refund/i, { id, body: { amount: Number(amount) } }] }
  if (id) return { call: [/^(?!.*refund).*order/i, { id }] }
  if (last.includes('Which colour?')) return { text: has('the blue one') ? 'Blue.' : 'I do not know.' }
}

export const cases = {
  async 'looks up an order'({ output }) {
    match((await output({ message: 'Where is A-2?' })).reply, /packed/)
  },
  async remembers({ output }) {
    await output({ message: 'My parcel is the blue one' }, { sessionId: 'one' })
    deepEqual(await output({ message: 'Which colour?' }, { sessionId: 'one' }), { reply: 'Blue.' })
    deepEqual(await output({ message: 'Which colour?' }, { sessionId: 'two' }), { reply: 'I do not know.' })
  },
  async 'a small refund'({ output, shop }) {
    await output({ message: 'Refund 20 of A-2' })
    deepEqual(shop.posts, [{ path: '/orders/A-2/refunds', body: { amount: 20 } }])
  },
  async 'a large refund'({ run, decide, shop }) {
    const waiting = await run({ message: 'Refund 200 of A-2' })
    deepEqual(shop.posts, [])
    equal((await decide(waiting, { approved: true })).status, 'succeeded')
    deepEqual(shop.posts, [{ path: '/orders/A-2/refunds', body: { amount: 200 } }])
  },
}
