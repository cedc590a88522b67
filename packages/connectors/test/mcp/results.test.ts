import { expect, test } from 'vitest'
import { start } from './support.ts'

const text = (text) => ({ type: 'text', text })
const resource = (fields) => ({ type: 'resource', resource: { uri: 'file:///a', ...fields } })

test.each([
  ['data beside a summary', [text('Found one')], { id: 7 }, 'Found one\n{"id":7}'],
  ['data whose key the text lacks', [text('21')], { celsius: 21 }, '21\n{"celsius":21}'],
  ['data that differs from the text', [text('{"a":1}')], { a: 1, b: 2 }, '{"a":1}\n{"a":1,"b":2}'],
  ['the same JSON once', [text('Here'), text('{ "b": 2, "a": 1 }')], { a: 1, b: 2 }, 'Here\n{ "b": 2, "a": 1 }'],
  ['a wrapped text once', [text('Hello')], { result: 'Hello' }, 'Hello'],
  ['a wrapped number once', [text('5')], { result: 5 }, '5'],
  ['a wrapped list once', [text('a'), text('{"n":1}')], { result: ['a', { n: 1 }] }, 'a\n{"n":1}'],
  ['an empty list', [], { result: [] }, '{"result":[]}'],
  ["a resource's address", [resource({ text: 'Body' })], undefined, '[resource file:///a]\nBody'],
  ['text in a blob', [resource({ mimeType: 'text/csv', blob: btoa('a,b') })], undefined, '[resource file:///a]\na,b'],
  ['the name of a binary blob', [resource({ blob: 'AAAA' })], undefined, '[binary resource file:///a, not shown]'],
  [
    "a link's description",
    [{ type: 'resource_link', name: 'a', uri: 'file:///a', description: 'The plan' }],
    undefined,
    '[a](file:///a): The plan',
  ],
])('a result gives %s', async (_, content, structuredContent, expected) => {
  const { call } = await start({ get: { run: () => ({ content, structuredContent }) } })
  expect(await call('get')).toEqual({ text: expected, isError: false })
})

test('an error keeps its data, and one without a word says so', async () => {
  const { call } = await start({
    detailed: { run: () => ({ isError: true, content: [text('No')], structuredContent: { retryIn: 5 } }) },
    silent: { run: () => ({ isError: true, content: [] }) },
  })
  expect(await call('detailed')).toEqual({ text: 'No\n{"retryIn":5}', isError: true })
  expect(await call('silent')).toEqual({ text: 'The tool failed, and gave no reason', isError: true })
})
