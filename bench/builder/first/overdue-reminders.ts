import { deepEqual, equal, match } from 'node:assert/strict'

export const description = `Build the agent overdue-reminders, which has no inputs and uses no model. Our database books has the table invoices (number text, email
text, total numeric, due_on date, paid_at timestamptz, reminded_at timestamptz). For each invoice that was due before today, is unpaid and has had no
reminder, it mails the customer, with the number in the subject and the total in the text, and then sets that invoice's reminded_at. The
output "reminded" lists those numbers in ascending order.`

export const cases = {
  async 'reminds each once'({ output, mailpit, rows }) {
    deepEqual(await output(), { reminded: ['R-1', 'R-2'] })
    const [mail] = await mailpit.mailsTo('one@example.com')
    match(mail.Subject, /R-1/)
    match(mail.Text, /120\.5/)
    deepEqual(rows('select number from invoices where reminded_at is null order by 1'), [
      { number: 'R-3' },
      { number: 'R-4' },
    ])
    deepEqual(await output(), { reminded: [] })
    equal(await mailpit.count(), 2)
  },
  async 'the mail server is down'({ run, breakMail, rows }) {
    await breakMail()
    await run()
    deepEqual(rows('select number from invoices where reminded_at is not null'), [{ number: 'R-5' }])
  },
}
