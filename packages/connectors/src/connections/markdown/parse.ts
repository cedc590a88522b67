// Markdown as mail and Slack read it. Users and models write it, so it holds no HTML and loads nothing.
import { CallError } from '@skein/engine'
import markdownIt, { type Token } from 'markdown-it'

const MOST_CHARACTERS = 500_000
/** The parser drops whatever is nested deeper, without a word. */
const MOST_LEVELS = 100

export const markdown = markdownIt({ html: false, linkify: true, breaks: true, maxNesting: MOST_LEVELS })
markdown.validateLink = (address) => /^(https?:\/\/|mailto:|tel:)/i.test(address)

/** Where a link or an image points. */
export const addressOf = (token: Token) => String(token.attrGet('href') ?? token.attrGet('src') ?? '')

export function parseMarkdown(source: string): Token[] {
  if (source.length > MOST_CHARACTERS) {
    const most = MOST_CHARACTERS.toLocaleString('en-US')
    throw new CallError('limit-exceeded', `The Markdown is longer than ${most} characters. Send it as a file`)
  }
  const tokens = markdown.parse(source.replace(/^\uFEFF/, ''), {})
  if (tokens.some(({ level }) => level >= MOST_LEVELS - 1))
    throw new CallError('limit-exceeded', 'The Markdown nests its lists and quotes too deeply')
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
