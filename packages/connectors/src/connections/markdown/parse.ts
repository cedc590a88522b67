// Markdown as mail and Slack read it. Users and models write it, so it holds no HTML and loads nothing.
import { MARKDOWN_EDGE } from '@skein/flow'
import markdownIt, { type Token } from 'markdown-it'
import { JobRefusal } from '../../threads/serve.ts'

/** The parser drops whatever is nested deeper, without a word. */
const MOST_LEVELS = 100

export const markdown = markdownIt({ html: false, linkify: true, breaks: true, maxNesting: MOST_LEVELS })
markdown.validateLink = (address) => /^(https?:\/\/|mailto:|tel:)/i.test(address)
// Before that rule, what was escaped can still be told from what was not.
markdown.core.ruler.before('text_join', 'escaped_text', ({ tokens }) => {
  for (const { children } of tokens) children?.forEach(restoreEscaped)
})

/** For what `escapeMarkdown` writes: its edges go, and its line breaks become real ones. */
function restoreEscaped(token: Token): void {
  if (token.type === 'text') token.content = token.content.replaceAll(MARKDOWN_EDGE, '')
  else if (token.type === 'text_special' && token.content === '\n')
    Object.assign(token, { type: 'hardbreak', tag: 'br', content: '' })
  token.children?.forEach(restoreEscaped)
}

/** Where a link or an image points. */
export const addressOf = (token: Token) => String(token.attrGet('href') ?? token.attrGet('src') ?? '')

export function parseMarkdown(source: string): Token[] {
  const tokens = markdown.parse(source.replace(/^\uFEFF/, ''), {})
  if (tokens.some(({ level }) => level >= MOST_LEVELS - 1))
    throw new JobRefusal('limit-exceeded', 'The Markdown nests its lists and quotes too deeply')
  for (const token of tokens) token.children &&= withImagesAsLinks(token.children)
  return tokens
}

/** A reader's program would fetch an image unasked, and so hand over whatever its address holds. */
function withImagesAsLinks(tokens: Token[]): Token[] {
  let isInLink = false
  return tokens.flatMap((token) => {
    if (token.tag === 'a') isInLink = token.nesting === 1
    if (token.type !== 'image') return token
    const label = new markdownIt.Token('text', '', 0)
    label.content = markdown.renderer.renderInlineAsText(token.children ?? [], markdown.options, {}) || addressOf(token)
    if (isInLink) return label
    const open = new markdownIt.Token('link_open', 'a', 1)
    open.attrSet('href', addressOf(token))
    return [open, label, new markdownIt.Token('link_close', 'a', -1)]
  })
}
