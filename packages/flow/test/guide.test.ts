import { expect, test } from 'vitest'
import * as z from 'zod'
import { describeSettings, EXAMPLE_CATALOG, kindReference, SUBJECTS, toolReference } from '../src/guide/index.ts'
import { Compiler, KIND_NAMES, parseDocumentText, TOOL_KIND_NAMES } from '../src/index.ts'

// Making these throws for a setting that has no words, at any depth.
const entries = [
  ...KIND_NAMES.map((kind) => [kind, () => kindReference(kind)]),
  ...TOOL_KIND_NAMES.map((kind) => [`the tool ${kind}`, () => toolReference(kind)]),
  ...Object.entries(SUBJECTS).map(([name, subject]) => [name, () => subject]),
]

test.each(entries)('%s has its words, and its examples compile with no problem', (_name, entryOf) => {
  for (const example of entryOf().examples)
    expect(new Compiler(EXAMPLE_CATALOG).check(parseDocumentText(example)).problems, example).toEqual([])
})

test('a kind is described from its schema, its traits and the compiler', () => {
  expect(kindReference('state').settings).toMatchObject([
    { name: 'op', type: 'get | set | addNew', required: true },
    { name: 'key', type: 'any value', required: true, takesReferences: true },
    { name: 'value', required: false },
    { name: 'keep', type: 'on-success', required: false },
  ])
  expect(kindReference('sql')).toMatchObject({
    result: { type: { fields: { rows: { items: { fields: { total: { type: 'number' } } } } } } },
  })
  expect(kindReference('branch').arms).toEqual({ fixed: ['otherwise'], areNamed: true })
  expect(kindReference('wait').arms).toMatchObject({ fixed: ['received', 'elapsed'], skips: { field: 'data' } })
})

test('a setting without words, and words without a setting, are refused at any depth', () => {
  const shape = { retry: z.strictObject({ attempts: z.int(), jitter: z.boolean().optional() }).optional() }
  const describe = (within) => describeSettings([shape], { retry: { says: 'Again.', within } }, 'step')
  expect(() => describe({ attempts: 'Tries.' })).toThrow('no words for step.retry.jitter')
  expect(() => describe({ attempts: 'Tries.', jitter: 'Varies.', gone: 'Was.' })).toThrow('step.retry.gone')
  expect(describe({ attempts: 'Tries.', jitter: 'Varies.' })[0].within).toMatchObject([
    { name: 'attempts', type: 'whole number', required: true },
    { name: 'jitter', type: 'true | false', required: false },
  ])
})
