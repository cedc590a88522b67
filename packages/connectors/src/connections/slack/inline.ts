// Text within a paragraph, in Slack's own format, which it calls mrkdwn.
import type { Token } from 'markdown-it'
import { addressOf } from '../markdown/parse.ts'

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' }
const MARKS: Record<string, string> = { strong: '*', em: '_', s: '~' }
export const WORD_JOINER = '\u2060'

/** Every mention is written between `<` and `>`, so escaped text holds none. */
export const escapeForSlack = (text: string) => text.replace(/[&<>]/g, (character) => ENTITIES[character] ?? '')

/** Slack makes mentions of these only if it is asked to. They are too loud to rest on that alone. */
const LOUD_MENTION = /(?<!\w)@(?=(here|channel|everyone|group)\b)/gi
/** What Slack could read as formatting. A mark between spaces is none, and nor is `_` within a word. */
const MARK = /(?!(?<= ). |(?<=[\p{L}\p{N}])_[\p{L}\p{N}])[*_~]|`|^ *>/gu
/** Slack has no escape for a mark. It is reported to pass over one that stands between these. */
const SOFT_HYPHEN = '\u00AD'

const escapeProse = (text: string) =>
  escapeForSlack(text.replace(MARK, `${SOFT_HYPHEN}$&${SOFT_HYPHEN}`)).replace(LOUD_MENTION, `@${WORD_JOINER}`)

/** Slack's marks neither nest in their own kind nor reach over the end of a line, so each line closes its own. */
export function inlineLines(tokens: Token[], outerMarks: string[] = []): string[] {
  const lines: string[] = []
  const wanted = [...outerMarks]
  const open: string[] = []
  let line = ''
  let spaces = ''

  function closeAllBut(kept: string[]): void {
    while (open.some((mark) => !kept.includes(mark))) line += open.pop()
  }
  /** A mark counts only if it touches its text, so spaces stay outside. */
  function write(text: string): void {
    const words = text.trim()
    const before = text.slice(0, text.length - text.trimStart().length)
    spaces += before
    if (!words) return
    closeAllBut(wanted)
    const added = [...new Set(wanted)].filter((mark) => !open.includes(mark))
    open.push(...added)
    line += spaces + added.join('') + words
    spaces = text.slice(before.length + words.length)
  }
  function endLine(): void {
    closeAllBut([])
    lines.push(line)
    line = spaces = ''
  }

  for (const part of withLinksJoined(tokens)) {
    if ('label' in part) write(link(part))
    else if (part.tag === 'br') endLine()
    else if (part.type === 'code_inline') write(code(part.content))
    else if (part.nesting === 1) wanted.push(MARKS[part.tag] ?? '')
    else if (part.nesting === -1) wanted.pop()
    else write(escapeProse(part.content))
  }
  endLine()
  return lines
}

/** For a table, which stands in a block of code. It is not escaped yet. */
export function plainText(tokens: Token[]): string {
  const textOf = (part: Token | Link) =>
    'label' in part ? (part.isBare ? part.label : `${part.label} (${part.address})`) : onOneLine(part)
  return withLinksJoined(tokens).map(textOf).join('')
}

const onOneLine = ({ tag, content }: Token) => (tag === 'br' ? ' ' : content)

/** `isBare`: the address was written alone. */
type Link = { address: string; label: string; isBare: boolean }

function withLinksJoined(tokens: Token[]): (Token | Link)[] {
  let current: Link | undefined
  return tokens.flatMap((token): (Token | Link)[] => {
    if (token.type === 'link_open') {
      current = { address: addressOf(token), label: '', isBare: token.info === 'auto' }
      return [current]
    }
    if (!current) return [token]
    if (token.type === 'link_close') current = undefined
    else current.label += onOneLine(token)
    return []
  })
}

/** The parser has let only web, mail and phone addresses through, and has percent-encoded `|`, `<` and `>` in them. */
function link({ address, label }: Link): string {
  const shown = label.trim() && label !== address ? `|${escapeProse(label)}` : ''
  return `<${escapeForSlack(address)}${shown}>`
}

/** Slack has no way to write a backtick within a span of code. */
const code = (text: string) => (text.includes('`') ? escapeProse(text) : `\`${escapeForSlack(text)}\``)
