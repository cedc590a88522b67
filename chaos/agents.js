export const PARTS = ['a', 'b', 'c']
/** The data of an order's events, in the order they are sent. */
export const INSTALMENTS = [1, 2]

/** The unsafe calls of one run that succeeds. Each has its own address at the outside service. */
export const unsafeCallsOf = (order) =>
  ['open', 'notify', 'close', ...PARTS.map((part) => `ship-${part}`)].map((call) => `/unsafe/${order}/${call}`)

const text = { type: 'string' }
const retry = { attempts: 3, backoffMs: 10 }

/** Unsafe POSTs are at each place that could repeat one: under a retry, in a loop, in a model's tool, after a pause. */
export function agentsFor(service) {
  const unsafe = (call) => ({ kind: 'http', method: 'POST', url: `${service}/unsafe/<<input.order>>/${call}` })
  const ofPart = (kind) => `${service}/${kind}/<<input.order>>/<<input.part>>`
  const part = {
    format: 1,
    slug: 'chaos-part',
    inputs: { order: text, part: text },
    steps: [
      { name: 'look', kind: 'http', url: ofPart('safe') },
      { name: 'reserve', kind: 'http', method: 'POST', idempotent: true, url: ofPart('keyed'), after: ['look'] },
      { name: 'ship', ...unsafe('ship-<<input.part>>'), after: ['reserve'], retry },
    ],
    outputs: { shipped: '<<step.ship.body.path>>' },
  }
  const payment = {
    format: 1,
    slug: 'chaos-payment',
    inputs: { order: text },
    steps: [{ name: 'paid', kind: 'wait', event: 'paid-<<input.order>>', output: { amount: { type: 'number' } } }],
    outputs: { amount: '<<step.paid.data.amount>>' },
  }
  const order = {
    format: 1,
    slug: 'chaos-order',
    inputs: { order: text },
    steps: [
      { name: 'open', ...unsafe('open'), retry },
      {
        name: 'parts',
        kind: 'subagent',
        agent: part.slug,
        input: { order: '<<input.order>>', part: '<<item>>' },
        forEach: { in: PARTS, concurrency: 2 },
        after: ['open'],
        retry,
      },
      {
        name: 'tell',
        kind: 'llm',
        model: 'simulated',
        prompt: 'Notify the customer',
        tools: [{ ...unsafe('notify'), name: 'notify', description: 'Notify the customer', params: {} }],
        after: ['open'],
      },
      { name: 'review', kind: 'approval', message: 'Close <<input.order>>?', after: ['parts'] },
      { name: 'pause', kind: 'wait', forMs: 30, after: ['open'] },
      { name: 'silence', kind: 'wait', event: 'never sent', forMs: 100, after: ['open'] },
      {
        name: 'payments',
        kind: 'subagent',
        agent: payment.slug,
        input: { order: '<<input.order>>' },
        repeat: { until: { left: 0, op: 'eq', right: 1 }, max: INSTALMENTS.length },
        after: ['open'],
      },
      {
        name: 'close',
        ...unsafe('close'),
        when: { all: ['review.approved', 'silence.elapsed'] },
        after: ['tell', 'pause', 'payments'],
      },
    ],
    outputs: { shipped: '<<step.parts.items[*].shipped>>', paid: '<<step.payments.items[*].amount>>' },
  }
  return [part, payment, order]
}
