import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { appendSteps, moveNodes, removeSteps, updateStep } from '../src/edit/index.ts'
import {
  allSteps,
  commentsInYaml,
  mapSteps,
  parseAgentFile,
  parseDocumentText,
  rewriteYaml,
  withValueAt,
} from '../src/index.ts'
import { renameStep } from '../src/refactor/index.ts'
import { group, transform } from './support.ts'

const TEXT = `# Answers tickets.
slug: 'triage'
format: 1

inputs:
  ticket: {type: string}   # from the help desk

steps:
  # Cheap on purpose.
  - kind: llm
    name: classify
    model: "fast"  # see the bill
    prompt: |  # keep it short
      Classify this.

      <<input.ticket>>
    # retry: {attempts: 3}

  # ---- Replies ----

  # Legal asked for this wording.
  - name: reply
    kind: llm
    model: fast
    system: >-
      You answer for the shop, and you never promise a refund
      before a person has seen the ticket, however angry the
      customer may be.
    prompt: <<step.classify.output>>

  - {name: log, kind: transform, value: {id: 12345678901234567890}}  # for the audit

outputs:
  answer: <<step.reply.output>>
# The end.
`
const agent = parseDocumentText(TEXT)
const set = (path, value) => rewriteYaml(TEXT, withValueAt(agent, path, value))

test('a changed value keeps its quotes, its block and its comment', () => {
  expect(set(['steps', 0, 'model'], 'smart')).toBe(TEXT.replace('"fast"', '"smart"'))
  expect(set(['steps', 0, 'prompt'], 'Sort this.\n\n<<input.ticket>>\n')).toBe(TEXT.replace('Classify', 'Sort'))
  expect(set(['steps', 2, 'value', 'id'], 12345678901234567891n)).toBe(TEXT.replace('67890}', '67891}'))
  expect(set(['inputs', 'ticket', 'optional'], true)).toBe(TEXT.replace('string}', 'string, optional: true}'))
})

test('a folded text keeps the lines that did not change', () => {
  const system = agent.steps[1].system.replace('a person', 'a manager')
  expect(set(['steps', 1, 'system'], system)).toBe(TEXT.replace('a person', 'a manager'))
})

test('a text that grows to several lines becomes a block', () => {
  expect(set(['steps', 1, 'prompt'], 'One\nTwo')).toBe(
    TEXT.replace('<<step.classify.output>>', '|-\n      One\n      Two'),
  )
})

test('keys keep the order of the text, but declared fields take the new one', () => {
  expect(rewriteYaml(TEXT, Object.fromEntries(Object.entries(agent).reverse()))).toBe(TEXT)
  expect(rewriteYaml('inputs:\n  a: 1 # a\n  b: 2\n', { inputs: { b: 2, a: 1 } })).toBe('inputs:\n  b: 2\n  a: 1 # a\n')
})

test('a renamed step changes only the lines that name it', () => {
  expect(rewriteYaml(TEXT, renameStep(agent, 'classify', 'sort').document)).toBe(TEXT.replaceAll('classify', 'sort'))
})

test('a new step is set off like the others, and a dragged node takes one line', () => {
  const next = moveNodes(appendSteps(agent, [transform('last', { a: 1 })]), { last: { x: 1, y: 2 } })
  expect(rewriteYaml(TEXT, next)).toBe(
    TEXT.replace('audit\n', 'audit\n\n  - {name: last, kind: transform, value: {a: 1}}\n').replace(
      '# The end',
      '\nlayout:\n  last: {x: 1, y: 2}\n# The end',
    ),
  )
})

test('a deleted step takes its comments with it, and leaves a heading that stands apart', () => {
  const without = (name) => rewriteYaml(TEXT, { ...agent, steps: agent.steps.filter((step) => step.name !== name) })
  expect(without('reply')).toBe(TEXT.replace(/ {2}# Legal.*classify.output>>\n\n/s, ''))
  expect(without('classify')).toBe(TEXT.replace(/ {2}# Cheap.*attempts: 3}\n\n/s, ''))
})

test('a step keeps its comments in another place, within a group and out of it again', () => {
  const [classify, reply, log] = agent.steps
  const reversed = rewriteYaml(TEXT, { ...agent, steps: [log, reply, classify] })
  expect(reversed).toContain('output>>\n\n  # Cheap on purpose.\n  - kind: llm\n')
  expect(reversed).toContain('steps:\n  - {name: log, kind: transform, value: {id: 12345678901234567890}}  # for the')

  const [sort, ...others] = renameStep(agent, 'classify', 'sort').document.steps
  const grouped = rewriteYaml(TEXT, { ...agent, steps: [group('first', [sort]), ...others] })
  expect(grouped).toContain('    steps:\n      # Cheap on purpose.\n      - kind: llm\n        name: sort\n')
  expect(grouped).toContain('          <<input.ticket>>\n        # retry: {attempts: 3}\n')
  expect(rewriteYaml(grouped, agent)).toBe(TEXT)
})

test('what takes the place of steps stands under their heading, and a group takes on the comment of their `when`', () => {
  const text = TEXT.replace('    model: fast\n', '    when: a.yes # only then\n$&')
  const [classify, reply, log] = agent.steps
  const grouped = rewriteYaml(text, { ...agent, steps: [classify, { ...group('both', [reply, log]), when: 'a.yes' }] })
  expect(grouped).toContain('  # ---- Replies ----\n\n  - name: both\n')
  expect(grouped).toContain('output>>\n\n      - {name: log')
  expect(grouped).toContain('\n    when: a.yes # only then\n')
  const extracted = rewriteYaml(text, { ...agent, steps: [classify, { name: 'sub', kind: 'subagent' }, log] })
  expect(extracted).toContain('  # ---- Replies ----\n\n  - name: sub\n    kind: subagent\n\n  - {name: log')
})

test('an arm and a field keep their comments when what they read is renamed as well', () => {
  const text = `arms:
  # Money first.
  - name: old
    if: { left: <<step.old.label>>, op: notEmpty } # crude
value:
  # For the customer.
  old: <<input.old>>
`
  const renamed = text.replaceAll('old', 'new')
  expect(rewriteYaml(text, parseDocumentText(renamed))).toBe(renamed)
})

test('a new section is set off like the one above it', () => {
  expect(rewriteYaml('a: 1\nb: 2\nc: 3\n\nd: 4\n', { a: 1, b: 2, c: 3, d: 4, e: { f: 5 } })).toContain('4\n\ne:\n')
})

test('an alias stays while its anchor says the same, and is written out once it does not', () => {
  const text = 'a: &retry { attempts: 3 } # shared\nb: *retry\nc: 1\n'
  const [three, four] = [{ attempts: 3 }, { attempts: 4 }]
  expect(rewriteYaml(text, { a: four, b: four, c: 1 })).toBe(text.replace('3', '4'))
  expect(rewriteYaml(text, { a: four, b: three, c: 1 })).toBe(
    'a: &retry { attempts: 4 } # shared\nb:\n  attempts: 3\nc: 1\n',
  )
  expect(rewriteYaml(text, { b: three, c: 1 })).toBe('b:\n  attempts: 3\nc: 1\n')
})

test('line ends and a byte order mark stay', () => {
  expect(commentsInYaml('# one\ra: 1 # two\r')).toEqual(['# one', '# two'])
  expect(rewriteYaml('\uFEFFa: 1 # one\r\nb: 2\r\n', { a: 1, b: 'x\ny' })).toBe(
    '\uFEFFa: 1 # one\r\nb: |-\r\n  x\r\n  y\r\n',
  )
})

test('a text that cannot be read is written anew, below its comments', () => {
  expect(rewriteYaml('a: [1 # one\n', { a: 2 })).toBe('# one\na: 2\n')
  expect(rewriteYaml('', { a: 2 })).toBe('a: 2\n')
})

const examples = join(import.meta.dirname, '../../../examples')
const agentFiles = readdirSync(examples, { recursive: true })
  .filter((file) => file.endsWith('.yaml'))
  .map((file) => [file, readFileSync(join(examples, file), 'utf8')])
  .filter(([, text]) => /^steps:/m.test(text))

test.each(agentFiles)('each step of %s can be renamed, changed, moved and deleted', (_file, plain) => {
  const text = plain.replace(/^( *)- name: (\w+)\n *kind:/gm, '$1# About $2\n$&')
  const [document] = parseAgentFile(text)
  const linesNotIn = (a, b) => a.split('\n').filter((line) => !b.split('\n').includes(line))
  const isCommented = (result, name) => commentsInYaml(result).includes(`# About ${name}`)
  for (const { name } of allSteps(document)) {
    const renamed = rewriteYaml(text, renameStep(document, name, 'other').document)
    expect(linesNotIn(text, renamed).filter((line) => !line.includes(name))).toEqual([])
    expect(renamed).toMatch(new RegExp(`# About ${name}\n *- name: other\n`))

    const timed = rewriteYaml(
      text,
      updateStep(document, name, (step) => ({ ...step, timeoutMs: 1234 })),
    )
    expect(timed.replace(/^ *timeoutMs: 1234\n/m, '')).toBe(text)

    const moved = rewriteYaml(
      text,
      mapSteps(document, (step) => (step.name === name ? group('around', [step]) : step)),
    )
    expect(moved).toMatch(new RegExp(`steps:\n *# About ${name}\n *- name: ${name}\n`))
    expect(rewriteYaml(moved, document)).toBe(text)

    const removed = removeSteps(document, [name])
    expect(isCommented(rewriteYaml(text, removed), name)).toBe(false)
  }
})
