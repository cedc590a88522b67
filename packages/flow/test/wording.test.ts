import { expect, test } from 'vitest'
import * as z from 'zod'
import { readDocument } from '../src/index.ts'
import { describePath, issueInWords, problemInWords } from '../src/wording/index.ts'

const tools = [
  { kind: 'agent', agent: 'billing' },
  { kind: 'memory' },
  { kind: 'http', name: 'refund', url: 'https://example.com', approval: { if: { left: 1, op: 'gt' } } },
]
const step = { name: 'reply', kind: 'llm', model: 'fast', prompt: 'Hi', tools }

test.each([
  [['tools', 2, 'approval', 'if', 'right'], step, 'Tool refund › Approval › Ask only if › Compared with'],
  [['tools', 0, 'revision'], step, 'Tool billing › Revision'],
  [['tools', 2, 'headers', 'timeoutMs'], step, 'Tool refund › Headers › timeoutMs'],
  [['tools', 2, 'url'], undefined, 'Tool 3 › URL'],
  [
    ['arms', 0, 'if', 'not', 'any', 1, 'op'],
    { arms: [{ name: 'big' }] },
    'Arm big › Condition › Condition 2 › Operator',
  ],
  [['input', 'orderRows', 0], { kind: 'subagent' }, 'Parameters › orderRows[0]'],
  [['inputs', 'left', 'fields', 'maxMs', 'enum'], undefined, 'Inputs › left › Fields › maxMs › Choices'],
  [['config', 'price', 'inputPerMTok'], undefined, 'Input price'],
  [['retry'], undefined, 'Retry'],
  [['constructor', 0], undefined, 'Constructor › Item 1'],
])('the path %j is named by its labels', (path, holder, labels) => {
  expect(describePath(path, holder)).toBe(labels)
})

test('a problem keeps its field, and names the tool even in a step that cannot be read', () => {
  const [problem] = readDocument({ format: 1, slug: 'desk', steps: [step] }).problems
  expect(problem.field).toBe('tools[2].approval.if.right')
  expect(problemInWords(problem)).toBe(
    'desk › reply › Tool refund › Approval › Ask only if › Compared with: This operator needs a value on the right',
  )
})

test.each([
  [z.number().positive(), 0, 'Must be more than 0'],
  [z.int().max(1_000_000), 2e6, 'Must be at most 1,000,000'],
  [z.int(), 1.5, 'Must be a whole number'],
  [z.number(), '1', 'Must be a number'],
  [z.string(), undefined, 'Must be filled in'],
  [z.string().min(1), '', 'Must be filled in'],
  [z.string().max(2), 'abc', 'Must be at most 2 characters long'],
  [z.array(z.string()).min(1), [], 'Must have at least 1 item'],
  [z.enum(['fail', 'continue']), 'stop', 'Must be one of fail, continue'],
  [z.url(), 'example', 'Must be a whole address, such as https://example.com'],
  [z.string().regex(/^a+$/), 'b', 'Must be written in the form that this field takes'],
  [z.record(z.string().min(2), z.number()), { a: 1 }, 'Must be at least 2 characters long'],
  [
    z.discriminatedUnion('kind', [z.object({ kind: z.literal('a') }), z.object({ kind: z.literal('b') })]),
    { kind: 'c' },
    'Must be one of a, b',
  ],
  [z.union([z.number(), z.boolean()]), 'a', 'Must be a value that this field takes'],
  [z.number().min(0, 'A rate is from 0 to 1'), -1, 'A rate is from 0 to 1'],
])('schema issue %# is a plain sentence', (schema, value, words) => {
  expect(issueInWords(schema.safeParse(value).error.issues[0])).toBe(words)
})

test('a field is not named twice, and a place that is in words already stays', () => {
  const lines = [
    { field: 'budgetUsd', message: 'Must be more than 0' },
    { field: 'orderId', message: 'orderId is required' },
    { field: 'row 3, column total', message: 'It is no number' },
  ].map(problemInWords)
  expect(lines).toEqual(['Budget must be more than 0', 'orderId is required', 'row 3, column total: It is no number'])
})
