import { JobRefusal } from '../../threads/serve.ts'
import { type Line, markdownToLines } from './blocks.ts'

/** Slack cuts a longer message in two wherever it likes, even within a link or a block of code. */
const MESSAGE_CHARACTERS = 4_000
const MOST_CHARACTERS = 40_000
const FENCE = '```'
const LINE_CHARACTERS = MESSAGE_CHARACTERS - 2 * `${FENCE}\n`.length
/** What a cut must not go through: a link, an entity, a character. */
const WHOLE = /<[^>]*>|&\w+;|./gsu

/** The `text` of each message that this Markdown becomes. None of them can mention anyone. */
export function markdownToMessages(source: string): string[] {
  refuseIfLong(source.length, 'The text')
  const lines = markdownToLines(source)
  refuseIfLong(
    lines.reduce((sum, { text }) => sum + text.length, 0),
    "In Slack's format, the text",
  )
  const messages: string[] = []
  let message = ''
  let isInCode = false
  for (const { text, isCode = false } of lines.flatMap(cutToFit)) {
    const closing = isCode ? `\n${FENCE}` : ''
    const longer = `${message}\n${isCode === isInCode ? '' : `${FENCE}\n`}${text}`
    if (message && longer.length + closing.length <= MESSAGE_CHARACTERS) message = longer
    else {
      messages.push(closed(message, isInCode))
      message = isCode ? `${FENCE}\n${text}` : text
    }
    isInCode = isCode
  }
  return [...messages, closed(message, isInCode)].filter(Boolean)
}

const closed = (message: string, isInCode: boolean) => (isInCode ? `${message}\n${FENCE}` : message.trimEnd())

function refuseIfLong(length: number, subject: string): void {
  if (length <= MOST_CHARACTERS) return
  const [has, most] = [length, MOST_CHARACTERS].map((count) => count.toLocaleString('en-US'))
  throw new JobRefusal('limit-exceeded', `${subject} has ${has} characters, and a post may have ${most}`)
}

/** Between words, where there are any. */
function cutToFit(line: Line): Line[] {
  if (line.text.length <= LINE_CHARACTERS) return [line]
  const pieces: string[] = []
  let start = 0
  let afterSpace = 0
  for (const { 0: part, index } of line.text.matchAll(WHOLE)) {
    while (index + part.length - start > LINE_CHARACTERS && index > start) {
      const end = afterSpace > start ? afterSpace : index
      pieces.push(line.text.slice(start, end))
      start = end
    }
    if (part === ' ') afterSpace = index + 1
  }
  return [...pieces, line.text.slice(start)].map((text) => ({ ...line, text }))
}
