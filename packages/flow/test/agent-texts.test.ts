import { expect, test } from 'vitest'
import { agentTextsIn, bundleToYaml, parseAgentFile, parseDocumentText, yamlOf, yamlOfExtracted } from '../src/index.ts'
import { agent, transform } from './support.ts'

const textOf = (slug) => `# About ${slug}.

# More.
format: 1
slug: ${slug}  # its slug

steps:
  # First.
  - name: a
    kind: transform
    value:
      text: |
        # No comment
  # Second.
  - { name: b, kind: transform, value: {} }

# The end of ${slug}.
`
const [one, two] = ['one', 'two'].map((slug) => ({ agent: slug, text: textOf(slug) }))
const documentOf = ({ text }) => parseDocumentText(text)

test('each agent of a file of several documents has its own text', () => {
  expect(agentTextsIn(`${one.text}---\n${two.text}`.replaceAll('\n', '\r\n'))).toEqual([one, two])
})

test('JSON and a broken file give no text', () => {
  expect([JSON.stringify(agent('one')), 'slug: [one'].flatMap(agentTextsIn)).toEqual([])
})

test('an export holds the comments of its agents and pins, and an import finds the same texts', () => {
  const pin = { ...two, revision: 3, text: two.text.replace(/\n# The end.*\n/, '') }
  const bundle = { agents: [one, two].map(documentOf), pinned: [{ revision: 3, document: documentOf(pin) }], gates: [] }
  const file = bundleToYaml({ ...bundle, yaml: [one, two, pin] })
  expect(parseDocumentText(file)).toEqual(bundle)
  expect(agentTextsIn(file)).toEqual([one, two, pin])
})

test('an export says its documents, whatever their texts say', () => {
  const yaml = [{ agent: 'one', text: '%YAML 1.1\n---\n# Kept\nformat: 1\nslug: one\nname: yes\n...\n' }]
  const file = bundleToYaml({ agents: [agent('one', { name: 'Other' })], yaml })
  expect(file).toBe('agents:\n  # Kept\n  - format: 1\n    slug: one\n    name: Other\n')
})

test('a known rename counts for more than likeness, and a new step inherits nothing by its name', () => {
  const steps = [transform('a'), transform('c', { all: 'new' }, { note: 'New' })]
  const text = yamlOf(agent('one', { steps }), { text: one.text, renames: { steps: { a: null, c: 'a' } } })
  expect(text).toContain('steps:\n  - name: a\n')
  expect(text).toContain('  # First.\n  - name: c\n')
  expect(text).not.toContain('Second')
})

test('extracted steps take their comments, and no others', () => {
  const extracted = agent('part', { steps: [documentOf(one).steps[1]], outputs: {} })
  const text = yamlOfExtracted(extracted, one.text)
  expect(text).toBe(
    'format: 1\nslug: part\nsteps:\n  # Second.\n  - { name: b, kind: transform, value: {} }\noutputs: {}\n',
  )
  expect(parseAgentFile(text)).toEqual([extracted])
})
