import { Parser } from 'htmlparser2'

const BLOCKS = 'p|br|div|ul|ol|li|dl|dt|dd|h[1-6]|table|thead|tbody|tr|td|th|pre|hr|note|important|fullname|blockquote'
const BLOCK_TAG = new RegExp(`^(${BLOCKS})$`)
/** Only known tags, since `Bearer <token>` is no markup. */
const MARKUP = new RegExp(`</?(${BLOCKS}|a|b|i|em|strong|code|span|img|sup|small)(\\s[^<>]*)?/?>|&#?\\w+;`, 'i')
const MARKDOWN_LINK = /!?\[([^[\]]*)\]\([^()]*\)/g

/** The start of a description in HTML or Markdown, as one line of at most `length` characters. */
export function plainText(description: string, length: number): string {
  const start = description.slice(0, length * 4 + 400)
  const text = (MARKUP.test(start) ? withoutTags(start) : start)
    .replace(MARKDOWN_LINK, '$1')
    .replace(/\*\*|^#+ /gm, '')
    .replace(/[\s\0]+/g, ' ')
    .trim()
  if (text.length <= length) return text.toWellFormed()
  const sentenceEnd = text.lastIndexOf('. ', length - 1)
  const cut = sentenceEnd > length / 2 ? text.slice(0, sentenceEnd + 1) : `${text.slice(0, length - 1).trimEnd()}…`
  return cut.toWellFormed()
}

function withoutTags(html: string): string {
  const parts: string[] = []
  const separate = (tag: string) => {
    if (BLOCK_TAG.test(tag)) parts.push(' ')
  }
  new Parser({ onopentagname: separate, onclosetag: separate, ontext: (part) => parts.push(part) }).end(html)
  return parts.join('')
}
