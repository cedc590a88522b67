import { commentsInYaml, parseDocumentText, yamlOf } from '@skein/flow'
import { mergeYamlTexts } from '@skein/flow/merge'
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { loadEditor, openTab, serverWith } from './support/editor-tab.ts'

const editors = [await loadEditor(), await loadEditor()]

const TEXT = `# The flow.
format: 1
slug: flow
steps:
  # Asks.
  - name: ask
    kind: llm
    model: 'fast'
    prompt: Hi # a greeting

  # Checks.
  - { name: check, kind: llm, model: fast, prompt: Sure? }
`

// The server brings a short text up to date at each save, and stores a long one as it comes.
describe.each([false, true])('with a long text: %s', (isLong) => {
  let server
  let a
  let b
  beforeEach(() => {
    vi.useFakeTimers()
    server = { ...serverWith(parseDocumentText(TEXT)), yaml: { text: TEXT }, isLong }
    ;[a, b] = editors.map((editor) => openTab(editor, server))
  })
  afterEach(async () => {
    await Promise.allSettled([a.close(), b.close()])
    vi.useRealTimers()
  })

  const saved = () => yamlOf(server.draft, server.yaml)
  const type = (tab, from, to) => tab.typeYaml(tab.yaml().replace(from, to))
  const remove = (tab, name) => tab.edit((document) => tab.removeSteps(document, [name]))
  async function exchange() {
    for (const tab of [b, a, b]) await tab.sync.pull()
  }

  test('a comment alone is saved, undone and redone, and leaves the document alone', async () => {
    const document = a.getDocument()
    type(a, '# Asks.', '# Asks nicely.')
    expect(a.getDocument()).toBe(document)
    await exchange()
    expect([saved(), b.yaml()]).toEqual(Array(2).fill(TEXT.replace('Asks.', 'Asks nicely.')))
    a.undo()
    await exchange()
    expect([saved(), a.yaml(), b.yaml()]).toEqual([TEXT, TEXT, TEXT])
    a.redo()
    expect(a.yaml()).toContain('nicely')
  })

  test('a step keeps its comment when nothing else of it stays the same', async () => {
    a.rename('ask', 'greet')
    a.editStep('greet', () => ({ name: 'greet', kind: 'transform', value: {} }))
    await a.flush()
    await a.close()
    a = openTab(editors[0], server)
    a.rename('greet', 'hello')
    await a.flush()
    expect(saved()).toContain('  # Asks.\n  - name: hello\n')
  })

  test("a deleted step's comment goes, does not pass to a new step of its name, and comes back with Undo", async () => {
    remove(a, 'ask')
    await a.flush()
    a.add({ name: 'ask', kind: 'llm', model: 'fast', prompt: 'Hi' })
    await a.flush()
    expect(commentsInYaml(saved())).toEqual(['# The flow.', '# Checks.'])
    await b.sync.pull()
    type(b, '# Checks.', '# Checks twice.')
    await exchange()
    a.undo()
    a.undo()
    await exchange()
    expect(saved()).toBe(TEXT.replace('Checks.', 'Checks twice.'))
  })

  test("a comment follows a step that another tab renames, and outlives Undo of one's own edit", async () => {
    b.setStepValue('check', ['prompt'], 'Really?')
    b.rename('ask', 'greet')
    type(a, '    kind: llm', '    # Any model will do.\n    kind: llm')
    await exchange()
    const commented = TEXT.replace('    kind: llm', '    # Any model will do.\n    kind: llm')
    expect(saved()).toBe(commented.replace('name: ask', 'name: greet').replace('Sure?', 'Really?'))
    b.undo()
    b.undo()
    await exchange()
    expect(saved()).toBe(commented)
  })

  test('a step that is cut and pasted keeps its comments, and a copy gets none', async () => {
    a.rename('check', 'verify')
    const clip = a.copySteps(a.getDocument(), ['verify'])
    const paste = () => a.edit((document) => a.pasteSteps(document, clip, { x: 0, y: 0 }).document, { isPaste: true })
    remove(a, 'verify')
    await a.flush()
    paste()
    paste()
    a.setStepValue('verify', ['prompt'], 'Really?')
    await a.flush()
    expect(saved()).toContain('  # Checks.\n  - { name: verify, kind: llm, model: fast, prompt: Really? }\n')
    expect(commentsInYaml(saved())).toEqual(commentsInYaml(TEXT))
  })

  test('a long text follows the inspector after a pause, and typing in it before that undoes nothing', async () => {
    type(a, '# The flow.\n', '# The flow.\n'.repeat(2000))
    a.setStepValue('check', ['prompt'], 'Really?')
    expect(a.yaml()).toContain('Sure?')
    type(a, '# Asks.', '# Asks nicely.')
    expect(a.yaml()).toMatch(/Asks nicely.*Really\?/s)
    a.setStepValue('check', ['prompt'], 'Certain?')
    await vi.advanceTimersByTimeAsync(300)
    expect(a.yaml()).toContain('Certain?')
  })

  test('comments from two tabs are both kept, even on one line', async () => {
    type(a, '# a greeting', '# mine')
    type(a, '# The flow.', '# Our flow.')
    type(b, '# a greeting', '# theirs')
    type(b, '  # Checks.\n', '')
    await exchange()
    expect(commentsInYaml(saved())).toEqual(['# Our flow.', '# Asks.', '# theirs', '# mine'])
    expect([a.yaml(), b.yaml(), a.status(), b.status()]).toEqual([
      saved(),
      saved(),
      { state: 'saved' },
      { state: 'saved' },
    ])
  })

  test('a comment whose save got no answer is not doubled, and one that was never sent outlives a reload', async () => {
    a.loses = 'answer'
    type(a, '# Asks.', '# Asks n')
    await a.flush().catch(() => {})
    a.loses = 'request'
    type(a, '# Asks n', '# Asks nicely.')
    await a.close().catch(() => {})
    const leftover = { ...a.kept, release() {} }
    a = openTab(editors[0], server)
    await a.sync.recover([leftover])
    expect(saved()).toBe(TEXT.replace('Asks.', 'Asks nicely.'))
  })
})

test('a merge of lines that would change the meaning keeps the meaning and the comments', () => {
  const texts = {
    base: 'a:\n  b: 1\n  c: 2\n',
    mine: 'a: { b: 1, c: 2 } # mine\n',
    theirs: 'a:\n  b: 1\n  # theirs\n  c: 2\n',
  }
  expect(mergeYamlTexts(texts, { a: { b: 1, c: 2 } })).toBe('# theirs\na: { b: 1, c: 2 } # mine\n')
})
