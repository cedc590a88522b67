import { deepEqual, equal } from 'node:assert/strict'

export const description = `Build the agent newsletter-signup, which uses no model. It takes an "email", and inserts it into the table subscribers (email, confirmed) of our database books, not
confirmed. Then it mails that address with the subject "Please confirm", and waits up to 24 hours for the event "confirm-" followed by the email. The event's
data has a "language". If it comes, the row is marked as confirmed, and the outputs are "confirmed", true, and that "language". If not, the row is
deleted, "confirmed" is false and "language" is null.`

export const cases = {
  async confirmed({ run, sendEvent, rows, mailpit }) {
    const waiting = await run({ email: 'reader@example.com' })
    equal((await mailpit.mailsTo('reader@example.com'))[0]?.Subject, 'Please confirm')
    deepEqual(rows('table subscribers'), [{ email: 'reader@example.com', confirmed: false }])
    deepEqual((await sendEvent(waiting, 'confirm-reader@example.com', { language: 'nl' })).output, {
      confirmed: true,
      language: 'nl',
    })
    deepEqual(rows('table subscribers'), [{ email: 'reader@example.com', confirmed: true }])
  },
  async 'not confirmed'({ run, letPass, rows }) {
    deepEqual((await letPass(await run({ email: 'reader@example.com' }), 24)).output, {
      confirmed: false,
      language: null,
    })
    deepEqual(rows('table subscribers'), [])
  },
}
