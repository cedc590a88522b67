import { expect, test } from 'vitest'
import { parseAgentFile, parseDocumentText } from '../src/index.ts'

const yaml = 'format: 1\nslug: flow\nsteps:\n  - name: ask\n    kind: llm\n'

test.each([
  ['a fence', `\`\`\`yaml\n${yaml}\`\`\`\n`, /Markdown fence.*line 1,/],
  ['a fence after some words', `Here it is:\n\n\`\`\`\n${yaml}\`\`\``, /Markdown fence.*line 3,/],
  ['a no-break space after a colon', yaml.replace('slug: ', 'slug:\u00a0'), /no-break space.*line 2, column 6/],
  [
    'no-break spaces for all indentation',
    yaml.replace(/^ +/gm, (spaces) => '\u00a0'.repeat(spaces.length)),
    /no-break space.*line 4, column 1/,
  ],
  ['a no-break space within the indentation', yaml.replace('    kind', ' \u00a0  kind'), /no-break space.*line 5/],
  ['a space of no width', `format: 1\n\u200bslug: flow\n`, /U\+200B.*line 2/],
  ['a comment above JSON', '// Mine\n{ "slug": "flow" }', /comment, which JSON.*line 1,/],
  ['a comment that YAML would join to a number', '{\n  "tries": 3 // at most\n}', /comment.*line 2, column 14/],
  ['a block comment before a last comma', '{ "url": "http://a" /* old */, }', /comment.*column 21/],
  ['curly quotes', '{ “format”: 1, “slug”: “flow” }', /curly quotes.*column 3/],
])('%s is named as the cause', (_name, text, message) => {
  expect(() => parseDocumentText(text)).toThrow(message)
  expect(() => parseAgentFile(text)).toThrow(message)
})

test('a fence or a no-break space within a text stays text, and is not blamed for another fault', () => {
  const text = 'prompt: |\n  ```\n  Prix:\u00a0100\n  \u00a0x\n'
  expect(parseDocumentText(text)).toEqual({ prompt: '```\nPrix:\u00a0100\n\u00a0x\n' })
  expect(() => parseDocumentText(`${text}a: [`)).toThrow(/^Flow sequence/)
})

test('slashes in an address and curly quotes in a key of your own stay text', () => {
  expect(parseDocumentText('{ "a": "http://a/*\\"//" }')).toEqual({ a: 'http://a/*"//' })
  expect(parseDocumentText('{ url: http://a, “b”: 1 }')).toEqual({ url: 'http://a', '“b”': 1 })
})

test('a lone CR ends a line', () => {
  const text = `# Mine\n${yaml}    prompt: |\n      a\n      b\n`
  expect(parseAgentFile(text.replaceAll('\n', '\r'))).toEqual(parseAgentFile(text))
  expect(() => parseDocumentText('a: 1\ra: 2')).toThrow(/line 2, column 1/)
})
