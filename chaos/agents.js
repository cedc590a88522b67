export const PARTS = ['a', 'b', 'c']
/** The data of an order's events, in the order they are sent. */
export const INSTALMENTS = [1, 2]
/** How many earlier turns of its session a run's model is sent. */
export const TURNS = 3

export const modelFor = (service) => ({ provider: 'openai-compatible', model: 'chaos', baseUrl: `${service}/model` })

/** The unsafe calls of one run that succeeds. Each has its own address at the outside service. */
export const unsafeCallsOf = (order) =>
  ['open', 'notify', 'close', ...PARTS.map((part) => `ship-${part}`)].map((call) => `/unsafe/${order}/${call}`)

const text = { type: 'string' }
const retry = { attempts: 3, backoffMs: 10 }

/**
 * Unsafe POSTs are at each place that could repeat one: under a retry, in a loop, in a model's tool, after a pause.
 * Each part fetches a large page, which is sent on, handed out of the loop, put in the session's history and returned.
 */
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
      {
        name: 'ship',
        ...unsafe('ship-<<input.part>>'),
        body: { page: '<<step.look.body.page>>' },
        after: ['reserve'],
        retry,
      },
    ],
    outputs: {
      shipped: '<<step.ship.body.path>>',
      sent: '<<step.ship.body.received>>',
      page: '<<step.look.body.page>>',
    },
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
      {
        name: 'recall',
        kind: 'llm',
        model: 'chaos',
        prompt: '<<input.order>> <<step.parts.items[0].page>>',
        history: { turns: TURNS },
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
        body: { pages: '<<step.parts.items[*].page>>' },
        when: { all: ['review.approved', 'silence.elapsed'] },
        after: ['tell', 'pause', 'payments'],
      },
    ],
    outputs: {
      shipped: '<<step.parts.items[*].shipped>>',
      sent: '<<step.parts.items[*].sent>>',
      closed: '<<step.close.body.received>>',
      page: '<<step.parts.items[1].page>>',
      remembered: '<<step.recall.output>>',
      paid: '<<step.payments.items[*].amount>>',
    },
  }
  return [part, payment, order]
}
