import type { KindWords } from '../words.ts'

export const wait: KindWords<'wait'> = {
  settings: {
    forMs: 'Milliseconds, as a number or a reference. A day is 86400000.',
    until: 'A time in ISO 8601 with its zone, in place of `forMs`.',
    event: 'The key of an event that another system sends. Put an id in it, so that it reaches the right run.',
    output: 'The fields of the event’s data, which is read as `<<step.NAME.data.FIELD>>`.',
  },
  rules: [
    'It needs a time, an event or both. With both, whichever comes first ends it: `received` is the event, and `elapsed` the time. Bound a wait in this way, and not with `timeoutMs`.',
    'An event that is sent after the run started is kept for it, even if the wait begins later.',
    'Another system sends an event as `POST /events` with `{ key, data }`, or through a webhook. Data that does not fit `output` fails the step.',
    'It begins at once unless it reads a step or names one in `after`. Only the steps that name it wait for it: after a plain pause, write `when: NAME.elapsed`.',
  ],
  examples: [
    `format: 1
slug: await-payment
inputs:
  invoice: { type: string }
  email: { type: string }
steps:
  - name: payment
    kind: wait
    event: paid-<<input.invoice>>
    forMs: 172800000
    output: { amount: { type: number } }
  - name: thank
    kind: transform
    when: payment.received
    value: { status: paid }
  - name: remind
    kind: action
    when: payment.elapsed
    connection: mail
    operation: send
    input: { to: <<input.email>>, subject: A reminder, text: Please pay <<input.invoice>>. }
outputs:
  status: <<step.thank.status ?? "reminded">>
  amount: <<step.payment.data.amount ?? 0>>`,
  ],
}
