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
])('%s is named as the cause', (_name, text, message) => {
  expect(() => parseDocumentText(text)).toThrow(message)
  expect(() => parseAgentFile(text)).toThrow(message)
})

test('a fence or a no-break space within a text stays text, and is not blamed for another fault', () => {
  const text = 'prompt: |\n  ```\n  Prix:\u00a0100\n  \u00a0x\n'
  expect(parseDocumentText(text)).toEqual({ prompt: '```\nPrix:\u00a0100\n\u00a0x\n' })
  expect(() => parseDocumentText(`${text}a: [`)).toThrow(/^Flow sequence/)
})
