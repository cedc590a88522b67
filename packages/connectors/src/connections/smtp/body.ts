import { MARKDOWN_EDGE } from '@skein/flow'
import type { Token } from 'markdown-it'
import { markdown, parseMarkdown } from '../markdown/parse.ts'

const CELL = 'border:1px solid #ccc;padding:4px 8px'

/** On the elements, since many mail programs drop a style sheet. */
const STYLES: Record<string, string> = {
  table_open: 'border-collapse:collapse',
  th_open: CELL,
  td_open: CELL,
  blockquote_open: 'margin-left:0;padding-left:12px;border-left:3px solid #ccc',
}

const CODE_OR_ESCAPE = /(`+)(?!`).*?(?<!`)\1(?!`)|`+|(\\[!-~]|&#?\w+;)/gs

export type MailBody = { text: string; html?: string }

export function markdownToBody(source: string): MailBody {
  const tokens = parseMarkdown(source)
  return { text: textOf(source, tokens), html: htmlOf(tokens) }
}

/** The Markdown itself, with its escapes undone. Code has none, so it stays as it is. */
function textOf(source: string, tokens: Token[]): string {
  const lines = source.split(/(?<=\n|\r(?!\n))/)
  const parts: string[] = []
  let next = 0
  for (const { type, map } of tokens) {
    if (!map || map[0] < next || (type !== 'inline' && type !== 'tr_open')) continue
    parts.push(lines.slice(next, map[0]).join(''), unescaped(lines.slice(...map).join('')))
    next = map[1]
  }
  return parts.join('') + lines.slice(next).join('')
}

const unescaped = (prose: string) =>
  prose
    .replaceAll(MARKDOWN_EDGE, '')
    .replace(CODE_OR_ESCAPE, (whole, _ticks, escaped) => (escaped ? markdown.utils.unescapeAll(escaped) : whole))

function htmlOf(tokens: Token[]): string {
  for (const token of tokens) {
    const style = STYLES[token.type]
    if (style) token.attrSet('style', [style, token.attrGet('style')].filter(Boolean).join(';'))
  }
  return markdown.renderer.render(tokens, markdown.options, {})
}
