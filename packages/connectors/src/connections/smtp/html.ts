import { markdown, parseMarkdown } from '../markdown/parse.ts'

const CELL = 'border:1px solid #ccc;padding:4px 8px'

/** On the elements, since many mail programs drop a style sheet. */
const STYLES: Record<string, string> = {
  table_open: 'border-collapse:collapse',
  th_open: CELL,
  td_open: CELL,
  blockquote_open: 'margin-left:0;padding-left:12px;border-left:3px solid #ccc',
}

export function markdownToHtml(source: string): string {
  const tokens = parseMarkdown(source)
  for (const token of tokens) {
    const style = STYLES[token.type]
    if (style) token.attrSet('style', [style, token.attrGet('style')].filter(Boolean).join(';'))
  }
  return markdown.renderer.render(tokens, markdown.options, {})
}
