import { Compiler, parseDocumentText } from '@skein/flow'
import { EXAMPLE_CATALOG } from '@skein/flow/guide'
import { expect, test } from 'vitest'
import { MOST_PROBLEMS, problemsForModel } from '../../src/builder/problems.ts'

const problemsOf = (yaml) => new Compiler(EXAMPLE_CATALOG).check(parseDocumentText(yaml)).problems
const told = (yaml) => problemsForModel(problemsOf(yaml), { yaml })

const YAML = `format: 1
slug: a
inputs: { text: { type: string } }
steps:
  - { name: empty, kind: transform, value: { a: "" } }
  - name: ask
    kind: llm
    model: fsat
    prompt: |
      First <<input.txet>>,
      then <<input.tetx | upper>>.
`

test('errors come first, each with its line and its fix, and a code’s advice comes once', () => {
  const where = { severity: 'error', step: 'ask', message: expect.any(String) }
  const field = { ...where, code: 'unknown-field', field: 'prompt' }
  expect(told(YAML)).toEqual([
    { ...field, line: 10, fix: 'Replace input.txet with input.text', mend: expect.stringContaining('declare it') },
    { ...field, line: 11, fix: 'Replace input.tetx with input.text' },
    { ...where, code: 'unknown-model', field: 'model', line: 8, fix: 'Write fast', mend: expect.any(String) },
    expect.objectContaining({ severity: 'warning', code: 'empty-value', line: 5 }),
  ])
})

test('a line is given only from a text of that very agent', () => {
  const problems = problemsOf(YAML)
  for (const yaml of [undefined, 'a: [', YAML.replace('slug: a', 'slug: caller')])
    expect(problemsForModel(problems, { yaml })[0]).not.toHaveProperty('line')
  expect(problemsForModel(problems, { yaml: 'slug: caller' })[0]).toMatchObject({ agent: 'a' })
})

test('a long list is cut, and says what it left out', () => {
  const outputs = Array.from({ length: MOST_PROBLEMS + 5 }, (_, i) => `  o${i}: <<step.none${i}.x>>`)
  const list = told(`format: 1\nslug: a\noutputs:\n  empty: ""\n${outputs.join('\n')}`)
  expect(list).toHaveLength(MOST_PROBLEMS + 1)
  expect(list.at(-1)).toContain('Left out: 6 more (errors: 5)')
})

test('a reference that YAML took for a comment is a warning, and a real comment is not', () => {
  const yaml = `format: 1
slug: a
inputs: { id: { type: string } }
outputs:
  real: Order # was <<input.id>>
  cut: Order #<<input.id>> is late
`
  expect(told(yaml)).toMatchObject([{ severity: 'warning', code: 'not-a-reference', line: 6 }])
})
