import { KIND_NAMES, parseDocumentText, TOOL_KIND_NAMES } from '@skein/flow'
import { kindReference, SUBJECTS } from '@skein/flow/guide'
import { afterAll, expect, test } from 'vitest'
import { EXAMPLE_CASES } from '../../src/builder/guide/cases.ts'
import { TOPICS } from '../../src/builder/guide/topics.ts'
import { connectBuilder } from '../support/builder.ts'
import { startSkein } from '../support/index.ts'
import { runsOf } from '../support/runs.ts'

const skein = await startSkein()
afterAll(skein.stop)
// Nothing is sent: the cases supply each mail's result.
await skein.ok('PUT', '/connections/mail', { kind: 'smtp', url: 'smtp://127.0.0.1:1', from: 'a@example.com' })

const headingsIn = (text) => text.match(/^# .*/gm).map((line) => line.slice(2))
const examples = [...KIND_NAMES.map(kindReference), ...Object.values(SUBJECTS)].flatMap((one) => one.examples)
const exampleNamed = (slug) => examples.map(parseDocumentText).find((one) => one.slug === slug)

test('the short guide has a line for each kind, names each topic, and stays short', async () => {
  const guide = await (await connectBuilder(skein)).text('read_guide', {})
  for (const kind of KIND_NAMES) expect(guide).toContain(`\n- ${kind} (`)
  for (const topic of Object.keys(TOPICS)) expect(guide).toContain(topic)
  expect(guide).toMatch(/- wait \(forMs\?, until\?, event\?, output\?\): .* Gives { data }. Arms: received, elapsed\./)
  expect(guide.split(/\s+/).length).toBeLessThan(1400)
})

test('every topic is found by its name, and has an example', async () => {
  const { text } = await connectBuilder(skein)
  // No kind may take the name of another topic.
  expect(Object.keys(TOPICS)).toHaveLength(
    Object.keys(SUBJECTS).length + 1 + KIND_NAMES.length + TOOL_KIND_NAMES.length,
  )
  for (const topic of Object.keys(TOPICS)) {
    const told = await text('read_guide', { topic })
    expect(headingsIn(told)).toEqual([topic])
    expect(told).toContain('```yaml')
    expect(told).not.toContain('undefined')
  }
  const sql = await text('read_guide', { topic: 'sql' })
  expect(sql).toContain('- query (text; required; takes references): ')
  expect(sql).toContain('- maxRows (whole number; default 1000): ')
  expect(sql).toContain('step.find is { rows: [{ id: integer, total: number }], count: integer }')
})

test('topics may be several, and go by the words that a writer would use', async () => {
  const { text, refusal } = await connectBuilder(skein)
  const topic = ['Sub-agents', 'mail', 'forEach', 'repeat', 'SQL tool', 'memory', 'aproval', 'zeppelin']
  const told = await text('read_guide', { topic })
  expect(headingsIn(told)).toEqual(['subagent', 'action', 'loops', 'tool:sql', 'tool:memory', 'approval'])
  expect(told).toContain('There is no topic zeppelin.')
  expect(headingsIn(await text('read_guide', { topic: 'llm, wait' }))).toEqual(['llm', 'wait'])
  expect(await text('read_guide', { topic: Object.keys(TOPICS) })).toContain('Left out, for another call: ')
  expect(await refusal('read_guide', { topic: 'constructor' })).toMatch(/no topic constructor. The topics are .*loops/)
})

test('the examples that send mail fit the real operation', async () => {
  const mailing = examples.filter((one) => one.includes('connection: mail') && !one.includes('connection: shop'))
  expect(mailing.length).toBeGreaterThan(3)
  expect((await skein.deploy(...mailing.map(parseDocumentText))).warnings).toEqual([])
})

const overdue = (email, daysLate) => ({ email, daysLate })
const sent = { messageId: 'm', accepted: [] }

test.each([
  ['await-payment', parseDocumentText(EXAMPLE_CASES)],
  [
    'refund',
    [
      { input: { amount: 5 }, effects: { pay: { status: 200 } }, calls: { review: false, pay: true } },
      { input: { amount: 500 }, effects: { pay: { status: 200 } }, approvals: { review: true }, calls: { pay: true } },
      { input: { amount: 600 }, approvals: { review: false }, expected: { status: 'declined' } },
    ].map((one) => ({ expected: { status: 'refunded' }, ...one })),
  ],
  [
    'chase-overdue',
    [
      {
        input: { invoices: [overdue('a@example.com', 3), overdue('b@example.com', 30)] },
        effects: { 'each[1].remind': sent },
        expected: { reminded: ['b@example.com'] },
      },
    ],
  ],
])('the example %s passes its cases', async (slug, cases) => {
  await skein.deploy(exampleNamed(slug))
  await skein.ok('PUT', `/agents/${slug}/datasets/guide`, { cases })
  const { total, passed } = await skein.ok('POST', `/agents/${slug}/datasets/guide:evaluate`, {})
  expect({ total, passed }).toEqual({ total: cases.length, passed: cases.length })
})

test.each([
  ['shipping', { total: 30 }, { due: 34.9, notice: 'Add 20 for free shipping.' }],
  ['shipping', { total: 60 }, { due: 60, notice: 'Shipping is free.' }],
  ['triage', { amount: 5, country: 'FR' }, { queue: 'review', reason: 'abroad' }],
  ['urgency', { text: 'Calm', amount: 1 }, { isUrgent: false }],
  ['visits', { user: 'jo' }, { visits: 1 }],
  ['greeting', { tags: [] }, { text: 'Hello there, you have 0 tags.', first: null, both: { name: null, tags: [] } }],
  ['order-total', { lines: [{ price: 1.5, quantity: 3 }] }, { total: 4.5 }],
])('the example %s does what it shows, given %j', async (slug, input, output) => {
  await skein.deploy(exampleNamed(slug))
  expect((await runsOf(skein).execute({ slug }, input)).output).toEqual(output)
})
