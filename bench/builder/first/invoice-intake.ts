import { deepEqual, equal } from 'node:assert/strict'

export const description = `Build the agent invoice-intake. It takes an "invoice" as a PDF file. From its text, the model fast extracts "number", "email", "total" and
"lines" (each with "text" and "amount"). If the lines do not add up to the total, it asks the model again, three times at most in all. If they
still do not, it mails the PDF to the variable BOOKKEEPER_EMAIL, stores nothing, and the output "status" is "unreadable".
Otherwise it stores number, email and total in the table invoices of our database books, where number is the primary key. If that number is there
already, the status is "duplicate" and nothing else happens. Then it waits up to two days for the event "paid-" followed by the number. If that comes,
it sets the row's paid_at, and the status is "paid". If not, it mails the customer a reminder with the PDF attached, and the status is "reminded".`

const invoice = (number, total = '40.30') =>
  `Invoice ${number} for client@example.com\nPaper: 10.10\nInk: 30.20\nTotal: ${total}`
const rowOf = (number) => `select email, total, paid_at is not null as paid from invoices where number = '${number}'`

let triesOfSecond = 0

export function model({ has }) {
  const number = ['N-1', 'N-2', 'N-3', 'R-1'].find((one) => has(`Invoice ${one} for`))
  if (!number) return undefined
  const lines = [
    { text: 'Paper', amount: 10.1 },
    { text: 'Ink', amount: 30.2 },
  ]
  if (number === 'N-2' && triesOfSecond++ === 0) lines.pop()
  return { text: number, fields: { number, email: 'client@example.com', lines, total: has('99.00') ? 99 : 40.3 } }
}

export const cases = {
  async 'read at the second try, and paid'({ run, pdf, sendEvent, rows, mailpit, model }) {
    const waiting = await run({ invoice: await pdf(invoice('N-2')) })
    equal(model.requests.length, 2)
    deepEqual((await sendEvent(waiting, 'paid-N-2')).output, { status: 'paid' })
    deepEqual(rows(rowOf('N-2')), [{ email: 'client@example.com', total: 40.3, paid: true }])
    equal(await mailpit.count(), 0)
  },
  async 'not paid'({ run, pdf, letPass, rows, mailpit }) {
    deepEqual((await letPass(await run({ invoice: await pdf(invoice('N-1')) }), 48)).output, { status: 'reminded' })
    deepEqual(rows(rowOf('N-1')), [{ email: 'client@example.com', total: 40.3, paid: false }])
    equal((await mailpit.mailsTo('client@example.com'))[0]?.Attachments.length, 1)
  },
  async 'a duplicate'({ output, pdf, rows, mailpit }) {
    deepEqual(await output({ invoice: await pdf(invoice('R-1')) }), { status: 'duplicate' })
    deepEqual(rows(rowOf('R-1')), [{ email: 'one@example.com', total: 120.5, paid: false }])
    equal(await mailpit.count(), 0)
  },
  async 'never adds up'({ output, pdf, rows, mailpit, model }) {
    deepEqual(await output({ invoice: await pdf(invoice('N-3', '99.00')) }), { status: 'unreadable' })
    equal(model.requests.length, 3)
    deepEqual(rows(rowOf('N-3')), [])
    equal((await mailpit.mailsTo('bookkeeper@example.com'))[0]?.Attachments.length, 1)
  },
}
