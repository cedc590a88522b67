import { expect, test } from 'vitest'
import { markdownToBody } from '../../src/connections/smtp/body.ts'

const markdownToHtml = (markdown: string) => markdownToBody(markdown).html

test.each([
  ['<img src=x onerror=go()> &lt;b&gt;', '&lt;img src=x onerror=go()&gt; &lt;b&gt;'],
  ['[a](javascript:go()) [b](JAVA&#83;CRIPT:go())', '[a](javascript:go()) [b](JAVASCRIPT:go())'],
  ['<data:text/html,x> [c](file:///notes)', '&lt;data:text/html,x&gt; [c](file:///notes)'],
  ['[a](https://a.test/"x)', '<a href="https://a.test/%22x">a</a>'],
  ['See https://a.test/?a=1&b', 'See <a href="https://a.test/?a=1&amp;b">https://a.test/?a=1&amp;b</a>'],
  ['![A *chart*](https://a.test/c.png)', '<a href="https://a.test/c.png">A chart</a>'],
  ['[![Logo](https://a.test/l.png)](https://b.test)', '<a href="https://b.test">Logo</a>'],
  ['Regards,\r\nAnn', 'Regards,<br>\nAnn'],
])('%j becomes %j', (markdown, html) => {
  expect(markdownToHtml(markdown)).toBe(`<p>${html}</p>\n`)
})

test('a table has its lines and its alignment', () => {
  expect(markdownToHtml('| n |\n| -: |\n| 1 |')).toMatch(/<td style="border:[^"]+;text-align:right">1<\/td>/)
})

test('the text part has its escapes undone, and its code as it was', () => {
  const code = '`\\*` ``a ` \\.``\r\n\r\n```\n\\* &amp;\n```\n\n    \\*\n\n'
  expect(markdownToBody(`**a\\*** &amp; C:\\dir ${code}\\# b`).text).toBe(`**a*** & C:\\dir ${code}# b`)
})

test('Markdown that the parser would cut is refused', () => {
  expect(() => markdownToHtml(`${'>'.repeat(200)} Lost`)).toThrow('too deeply')
})
