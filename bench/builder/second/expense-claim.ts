import { deepEqual, match } from 'node:assert/strict'

export const description = `Build the agent expense-claim, which uses no model. It takes an "employee" and an "amount". Up to 100 needs no approval. Over 100 a manager must approve, and over
1,000 a director must too, after the manager has. The questions begin with "Manager:" and "Director:". An accepted claim is inserted into the table expenses
(employee, amount) of our database books. The output "status" is "accepted", "rejected-by-manager" or "rejected-by-director".`

const CLAIMS = 'select employee, amount from expenses'

export const cases = {
  async small({ output, rows }) {
    deepEqual(await output({ employee: 'E7', amount: 100 }), { status: 'accepted' })
    deepEqual(rows(CLAIMS), [{ employee: 'E7', amount: 100 }])
  },
  async 'the manager alone'({ run, decide, rows }) {
    deepEqual((await decide(await run({ employee: 'E7', amount: 1000 }), { approved: true })).output, {
      status: 'accepted',
    })
    deepEqual(rows(CLAIMS), [{ employee: 'E7', amount: 1000 }])
  },
  async both({ run, decide, rows }) {
    const first = await run({ employee: 'E7', amount: 2500.5 })
    match(first.waitingOn[0].message, /^Manager:/)
    const second = await decide(first, { approved: true })
    match(second.waitingOn[0].message, /^Director:/)
    deepEqual(rows(CLAIMS), [])
    deepEqual((await decide(second, { approved: true })).output, { status: 'accepted' })
    deepEqual(rows(CLAIMS), [{ employee: 'E7', amount: 2500.5 }])
  },
  async rejections({ run, decide, rows }) {
    const claim = () => run({ employee: 'E7', amount: 2500 })
    deepEqual((await decide(await claim(), { approved: false })).output, { status: 'rejected-by-manager' })
    const second = await decide(await claim(), { approved: true })
    deepEqual((await decide(second, { approved: false })).output, { status: 'rejected-by-director' })
    deepEqual(rows(CLAIMS), [])
  },
}
