import { deepEqual, equal, match } from 'node:assert/strict'

export const description = `Build the agent ticket-triage. It takes a customer's "email" and their "text". The model fast rates the text's "urgency" from 1 to 5. Meanwhile it looks
the customer up in the table accounts (email, plan) of our database books. A ticket is urgent from an urgency of 4, and for the plan enterprise from 2.
An urgent ticket's text is mailed to the variable ON_CALL_EMAIL. The outputs are "queue", which is "urgent" or "normal", and "plan", which
is "none" for someone who has no account.`

export function model({ has }) {
  const urgency = has('Nothing loads at all') ? 4 : has('Exports are slow') ? 2 : 1
  return { text: String(urgency), fields: { urgency } }
}

export const cases = {
  async 'an outage'({ output, mailpit }) {
    deepEqual(await output({ email: 'small@example.com', text: 'Nothing loads at all' }), {
      queue: 'urgent',
      plan: 'free',
    })
    match((await mailpit.mailsTo('on-call@example.com'))[0]?.Text ?? '', /Nothing loads at all/)
  },
  async 'a lesser fault, by plan'({ output, mailpit }) {
    deepEqual(await output({ email: 'small@example.com', text: 'Exports are slow' }), { queue: 'normal', plan: 'free' })
    deepEqual(await output({ email: 'big@example.com', text: 'Exports are slow' }), {
      queue: 'urgent',
      plan: 'enterprise',
    })
    deepEqual(await output({ email: 'big@example.com', text: 'Nice logo' }), { queue: 'normal', plan: 'enterprise' })
    equal(await mailpit.count(), 1)
  },
  async 'no account'({ output }) {
    deepEqual(await output({ email: "o'new@example.com", text: 'Exports are slow' }), { queue: 'normal', plan: 'none' })
    deepEqual(await output({ email: "o'new@example.com", text: 'Nothing loads at all' }), {
      queue: 'urgent',
      plan: 'none',
    })
  },
}
