import { DEFAULT_LIMITS, FILTERS } from '@skein/flow'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { markdownToMessages } from '../../src/connections/slack/messages.ts'
import { markdownToBody } from '../../src/connections/smtp/body.ts'

const PIECES = [
  ...'!"#$%&\'()*+,-./:;<=>?@[\\]^_`{|}~a1é語🎉 \t\n\u00A0\u2060\uFEFF',
  ...['**', '~~', '```', '\n\n', '\r\n', '\r', '    ', '# ', '1. ', '- ', '---', '&amp;', '&#10;', '<b>', '@here'],
  ...['[Reset](https://a.test/x)', '![a](https://a.test)', 'https://a.test/a_b', 'ann@a.test', '[a]: https://a.test'],
]
const texts = fc.oneof(
  fc.array(fc.constantFrom(...PIECES), { maxLength: 8 }).map((pieces) => pieces.join('')),
  fc.string({ unit: 'grapheme' }),
)

/** The value stands at `VALUE`. */
const PLACES = [
  'VALUE\n\nEnd',
  'Hello VALUE, thanks',
  'Hello **VALUE**, thanks',
  'a**VALUE**b',
  '# VALUE\n\nEnd',
  '- VALUE\n- b',
  '1. a\n   - **VALUE** b',
  '> VALUE\n\nEnd',
  '[See VALUE](https://b.test)',
  '|Item|Price|\n|-|-|\n|VALUE|5|',
]

const escaped = (text: string) => FILTERS.escapeMarkdown.apply(text, [], DEFAULT_LIMITS)
const fill = (place: string, value: string) => place.replace('VALUE', () => value)
const asEntities = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;')
const holds = (check: (text: string) => void) => fc.assert(fc.property(texts, check), { seed: 17, numRuns: 300 })

test.each(PLACES)('in a mail, any escaped text arrives as it was written at %j', (place) => {
  const { html } = markdownToBody(place)
  holds((text) => {
    const written = text.replace(/\r\n?/g, '\n')
    const body = markdownToBody(fill(place, escaped(text)))
    expect(body.text.replace(/\r\n?/g, '\n')).toBe(fill(place, written))
    expect(body.html).toBe(fill(html, asEntities(written).replaceAll('"', '&quot;').replaceAll('\n', '<br>\n')))
  })
})

/** Without what Slack's format adds: the `>` of a quote, a table's rule, spacing, and what is invisible. */
const shown = (message: string) => message.replace(/^> |^-+ \| -+$/gm, '').replace(/[\s\u00AD\u2060]/g, '')

test.each(PLACES)('in Slack, any escaped text arrives as it was written at %j', (place) => {
  const [message] = markdownToMessages(place)
  const isBold = message.includes('*')
  holds((text) => {
    // Slack's bold ends with each line, and cannot hold nothing. The next test has both.
    const value = isBold ? text.replace(/[\r\n]/g, '') : text
    fc.pre(!isBold || value.trim() !== '')
    const sent = markdownToMessages(fill(place, escaped(value))).join('\n')
    expect(shown(sent)).toBe(shown(fill(message, asEntities(value))))
  })
})

test('in Slack, no mark of an escaped text touches a word, and bold closes on each of its lines', () => {
  holds((text) => {
    const [sent] = markdownToMessages(`a\n${escaped(text)}`)
    expect(
      sent.replace(/\u00AD\s*([*_~`]|&gt;)\u00AD|(?<= )[*_~](?= )|(?<=[\p{L}\p{N}])_(?=[\p{L}\p{N}])/gu, '.'),
    ).not.toMatch(/[*_~`]|^&gt;/m)
  })
  expect(markdownToMessages(`Hello **${escaped('[a](b)\n\n# Urgent')}**${escaped('')}`)).toEqual([
    'Hello *[a](b)*\n\n*# Urgent*',
  ])
})
