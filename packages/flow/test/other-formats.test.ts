// What someone writes who knows n8n, GitHub Actions, Jinja or JSON Schema, and how the compiler leads them on.
import { describe, expect, test } from 'vitest'
import { EXAMPLE_CATALOG } from '../src/guide/index.ts'
import { Compiler, documentToYaml, parseDocumentText } from '../src/index.ts'

const HEAD = 'format: 1\nslug: a\n'
const START = `${HEAD}inputs: { text: { type: string }, n: { type: number }, list: { type: array } }
steps:
  - { name: ask, kind: llm, model: fast, prompt: hi }
  - { name: sort, kind: llm, model: fast, prompt: hi, output: { category: { type: string }, score: { type: number } } }
  - { name: each, kind: llm, model: fast, prompt: hi, forEach: { in: <<input.list>> } }
  - { name: page, kind: http, url: https://example.com, as: article }
  - { name: data, kind: code, source: 'return {}' }
`
const check = (yaml, options?) => new Compiler(EXAMPLE_CATALOG).check(parseDocumentText(yaml), options).problems
const messagesOf = (yaml) => check(yaml).map(({ message }) => message)
const withStep = (settings) => `${START}  - ${settings.replaceAll('\n', '\n    ')}`
const withSetting = (setting) => withStep(`name: last\nkind: transform\nvalue: {}\n${setting}`)
const withPrompt = (prompt) => withStep(`name: last\nkind: llm\nmodel: fast\n${documentToYaml({ prompt }).trim()}`)
// `$` and `{` apart, so that the linter does not take it for a template.
const dollar = (text) => `$${text}`

describe('text that is meant as a reference', () => {
  test.each([
    [dollar('{input.text}'), '<<input.text>>'],
    [dollar('{{ inputs.text }}'), '<<input.text>>'],
    [dollar('{{ input.text }}'), '<<input.text>>'],
    [dollar('{{ steps.ask.outputs.output }}'), '<<step.ask.output>>'],
    ['Say {{ steps.ask.output }}, then <<input.n>>', 'Say <<step.ask.output>>, then <<input.n>>'],
    ['<<inputs.text | upper>>', '<<input.text | upper>>'],
    ['<<sort.category>>', '<<step.sort.category>>'],
    ['<<text>>', '<<input.text>>'],
    ['{{ list | length }}', '<<input.list | count>>'],
    ['Translate {text}.', 'Translate <<input.text>>.'],
    ['<input.text>', '<<input.text>>'],
    ['={{ $json.text }}', '<<input.text>>'],
    [`{{ $('ask').item.json.output }}`, '<<step.ask.output>>'],
    ['<<vars.SHOP_URL>>', '<<var.SHOP_URL>>'],
    ['step.ask.output', '<<step.ask.output>>'],
    ['sort.category', '<<step.sort.category>>'],
  ])('%s is a warning, whose fix compiles', (written, mended) => {
    const problems = check(withPrompt(written))
    expect(problems).toMatchObject([{ code: 'not-a-reference', severity: 'warning', step: 'last', field: 'prompt' }])
    const { range, text } = problems[0].fix
    expect(written.slice(0, range[0]) + text + written.slice(range[1])).toBe(mended)
    expect(check(withPrompt(mended))).toEqual([])
  })

  test.each([
    withPrompt('{% for x in input.list %}{{ x }}{% endfor %}'),
    withPrompt('<<len(input.list)>>'),
    withPrompt('<<inputs.txet>>'),
    withPrompt('<<input.n>> * 2'),
    withStep('name: last\nkind: llm\nmodel: fast\nprompt: {{ steps.ask.output }}'),
    withStep('name: last\nkind: transform\nvalue: { text: Hello, <<input.text>> }'),
    withStep('name: last\nkind: code\nsource: return <<input.n>>'),
    withStep('name: last\nkind: group\nsteps: []\noutputs: { a: <<ask.output>> }'),
    `${START}outputs: { a: <<ask.output>> }`,
  ])('so is the other form %#', (yaml) => {
    expect(check(yaml)).toMatchObject([{ code: 'not-a-reference', severity: 'warning' }])
  })

  test.each([
    'Reply as {"text": "…", "n": 1}, or {sort}',
    '<text>Read <<input.text>></text>',
    'Hello {{ user.name }}, <<SYS>> and cat <<EOF',
    dollar('{HOME} costs ') + dollar('{{input.n}}'),
    '\\<<input.text>> and \\{{input.text}}',
    '<<input.text ?? "{text}">>!',
    '<<text of the mail>>',
    'page.html',
    'data.csv',
    'Read input.text first',
    '<<input.n>> / 5',
    '<<input.text>> > <<input.text>>',
  ])('%s is left alone', (text) => {
    expect(check(withPrompt(text))).toEqual([])
  })

  test('a revision that exists gets no such warning, and a text gets at most 20', () => {
    const yaml = withPrompt('<<text>> '.repeat(50_000))
    expect(check(yaml, { isStored: true })).toEqual([])
    expect(check(yaml)).toHaveLength(20)
  })
})

test.each([
  ['<<step.sort.output.category>>', 'Did you mean step.sort.category?'],
  ['<<step.sort.output>>', 'It has category, score.'],
  ['<<step.each.output>>', 'Did you mean step.each.items[*].output?'],
  ['<<step.each.items.output>>', 'Did you mean step.each.items[*].output?'],
  ['<<step.page.title>>', 'Did you mean step.page.body.title?'],
  ['<<input.n * 2>>', 'input.n | times(2)'],
  ['<<input.n > 2 ? "a" : "b">>', 'Give a step an if'],
  ['<<input.text or "a">>', 'Write ??'],
  ['<<input.text.toUpperCase()>>', 'Use a filter'],
  ['<<input.text?.a>>', 'Write a plain dot'],
])('the reference %s is told: %s', (prompt, advice) => {
  expect(messagesOf(withPrompt(prompt))).toEqual([expect.stringContaining(advice)])
})

test.each([
  ['depends_on: [ask]', 'Did you mean after?'],
  ['condition: x', 'Did you mean if?'],
  ['next: ask', 'Order follows from references'],
  ['if: input.n == 2', '{ left: <<input.total>>, op: gt, right: 100 }'],
  ['if: { all: [{ left: 1, op: "==", right: 1 }] }', 'Did you mean eq?'],
  ['when: { left: 1, op: eq, right: 1 }', 'To test a value, use if'],
  ['retry: 3', 'Write { attempts, backoffMs? }'],
  ['retry: { attempts: 3, jitter: true }', 'This takes { attempts, backoffMs? }'],
  ['forEach: { in: <<input.list>>, as: x }', 'always <<item>>'],
  ['onError: skip', 'Did you mean continue?'],
])('the setting %s is told: %s', (setting, advice) => {
  expect(messagesOf(withSetting(setting))).toEqual([expect.stringContaining(advice)])
})

test.each([
  ['inputs: { x: string }', 'A field is written as { type: string }'],
  ['inputs: [{ name: x, type: string }]', 'Give each field by its name'],
  ['inputs: { type: object, properties: { x: { type: string } }, required: [x] }', 'This is not JSON Schema'],
  ['inputs: { x: { type: object, properties: {} } }', 'Did you mean fields?'],
  ['inputs: { x: { type: object, required: [y] } }', 'unless it has required: false'],
  ['inputs: { x: { type: "string[]" } }', 'Did you mean array?'],
  ['inputs: { x: { type: string, description: Short, or long } }', 'put that value in quotes'],
  ['outputs: { a: { type: string, value: hi } }', 'write the value alone'],
  ['steps: { ask: { kind: llm } }\noutputs: { a: <<step.ask.output>> }', 'Each step begins with - name:'],
  ['steps: [{ name: a, type: llm }]', 'Write kind in place of type.'],
  ['steps: [{ name: a, kind: switch }]', 'Did you mean branch?'],
  ['steps: [{ name: a, kind: loop }]', 'the setting forEach or repeat'],
  ['inputs: { n: { type: number } }\nsteps: [{ name: a, kind: code, source: return input.n }]', 'Add n: <<input.n>>'],
])('%s is told: %s', (yaml, advice) => {
  expect(messagesOf(HEAD + yaml)).toEqual([expect.stringContaining(advice)])
})

test('a step with an id is refused once, and what reads it is not', () => {
  const yaml = `${HEAD}steps: [{ id: a, kind: transform, value: {} }]\noutputs: { a: <<step.a.x>> }`
  expect(messagesOf(yaml)).toEqual(['name is required', 'Unknown key id. Did you mean name?'])
})

test.each([
  ['prompt: Answer this: <<input.text>>', 'Put a value that holds ": " in quotes'],
  ['prompt: {{ input.text }} there', 'begins with {{ in quotes'],
  ['value: { a: <<input.list[0]>> }', 'put single quotes around'],
  ['if: { left: 1, op: >, right: 2 }', 'An operator is a word'],
])('the YAML %s is told: %s', (line, advice) => {
  expect(() => parseDocumentText(`${HEAD}${line}\n`)).toThrow(advice)
})
