import { expect, test } from 'vitest'
import { markdownToMessages } from '../../src/connections/slack/messages.ts'

test.each([
  ['**bold**, *slanted*, ~~gone~~ and `a < b`', '*bold*, _slanted_, ~gone~ and `a &lt; b`'],
  ['***both*** **one *two* three**', '_*both*_ *one _two_ three*'],
  ['**over\ntwo lines**', '*over*\n*two lines*'],
  ['# A **big** day\nText', '*A big day*\n\nText'],
  ['- a\n  1. b\n  2. c\n- d\n\nEnd', '• a\n    1. b\n    2. c\n• d\n\nEnd'],
  ['3. a\n\n   more\n4. b', '3. a\n    more\n4. b'],
  ['Said:\n> one\n>\n> two\n\nEnd', 'Said:\n\n> one\n> \n> two\n\nEnd'],
  ['[The *docs*](https://a.test/?a=1&b=2|3)', '<https://a.test/?a=1&amp;b=2%7C3|The docs>'],
  [
    'https://a.test/x_y_z and ![chart](https://a.test/c.png)',
    '<https://a.test/x_y_z> and <https://a.test/c.png|chart>',
  ],
  ['```js\nif (a && b) **c**\n\n  d\n```\nEnd', '```\nif (a &amp;&amp; b) **c**\n\n  d\n```\n\nEnd'],
  ['| Name | N |\n| - | - |\n| **Ann Lee** | 1 |', '```\nName    | N\n------- | -\nAnn Lee | 1\n```'],
  ['\\*a\\* \\_b 2 * 3', '\u00AD*\u00ADa\u00AD*\u00AD \u00AD_\u00ADb 2 * 3'],
  ['snake_case :tada: ann@channel.example', 'snake_case :tada: <mailto:ann@channel.example|ann@channel.example>'],
])('%j becomes %j', (markdown, text) => {
  expect(markdownToMessages(markdown)).toEqual([text])
})

const MENTIONS = ['!channel', '!here|here', '@U1', '#C1', '!subteam^S1']
const PLACES = [
  '<X>',
  '\\<X\\>',
  '&lt;X&gt;',
  '&#60;X&#62;',
  '`<X>`',
  '`` ` <X> ``',
  '````\n```\n<X>\n````',
  '[a](X)',
  '[a](<X>)',
  '[a][b]\n\n[b]: X',
  '![<X>](X)',
  '![<X>](https://a.test)',
  '[a> <X](https://a.test)',
  '[a](https://a.test/&gt;&lt;X)',
  '<https://a.test|a> <X>',
  '| <X> |\n| - |\n| [<X>](https://a.test) |',
  '> # <X>',
]

test.each(PLACES)('no mention comes of %j', (place) => {
  for (const mention of MENTIONS) {
    const [text] = markdownToMessages(place.replaceAll('X', mention))
    expect(text).not.toMatch(/<(?!https:\/\/[^<>]*>)/)
  }
})

test('@here reads the same, and is no mention', () => {
  const [text] = markdownToMessages('@here &#64;channel **@Everyone**')
  expect(text).not.toMatch(/@\w/)
  expect(text.replaceAll('\u2060', '')).toBe('@here @channel *@Everyone*')
})

test('a long text is cut between lines and words, and its code and links stay whole', () => {
  const code = Array.from({ length: 600 }, (_, i) => `line ${i}`)
  const prose = '[a b c](https://a.test) R&D '.repeat(300)
  const messages = markdownToMessages(`${prose}\n\n${'🎉&'.repeat(1500)}\n\n\`\`\`\n${code.join('\n')}\n\`\`\``)
  for (const text of messages) {
    expect(text.length).toBeLessThanOrEqual(4000)
    expect(text.isWellFormed()).toBe(true)
    expect(text.split('```').length % 2).toBe(1)
  }
  const all = messages.join('\n')
  expect(all.match(/<https:\/\/a.test\|a b c>\s+R&amp;D/g)).toHaveLength(300)
  expect([all.match(/🎉/g).length, all.match(/&amp;/g).length]).toEqual([1500, 1800])
  expect(all.match(/line \d+/g)).toEqual(code)
})

test('a text past the limit is refused', () => {
  expect(() => markdownToMessages('x'.repeat(40_001))).toThrow('has 40,001 characters, and a post may have 40,000')
  expect(() => markdownToMessages('&'.repeat(10_000))).toThrow("In Slack's format")
})
