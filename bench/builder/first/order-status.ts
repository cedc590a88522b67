import { deepEqual, equal } from 'node:assert/strict'

export const description = `Build the agent order-status, which uses no model. It takes an "order" id and looks it up in our shop's API. The output "reply"
reads like "Order A-1 is shipped.", with the order's status. If the shop does not know the order, it reads "We have no order
A-7." If the shop fails in any other way, the run must fail, since we must not tell a customer that their order is unknown.`

export const cases = {
  async known({ output }) {
    deepEqual(await output({ order: 'A-2' }), { reply: 'Order A-2 is packed.' })
  },
  async unknown({ output }) {
    deepEqual(await output({ order: 'Z-3' }), { reply: 'We have no order Z-3.' })
  },
  async 'the shop is out of order'({ run }) {
    equal((await run({ order: 'broken' })).status, 'failed')
  },
}
