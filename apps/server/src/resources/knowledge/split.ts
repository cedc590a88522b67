import type { DocumentText } from '@skein/connectors/documents'
import type { NewPassage } from '@skein/store/knowledge'

export const PASSAGE_CHARACTERS = 1_200
const SHORTEST = PASSAGE_CHARACTERS / 3
const OVERLAP = 200

const SENTENCE_END = /[.!?؟।]["'”’)]*\s|[。！？]/g
/** Best first: before a Markdown heading, and after a paragraph. A cut there needs no overlap. */
const CLEAN_BREAKS = [/\n(?=#{1,6} )/g, /\n\s*?\n/g]
const OTHER_BREAKS = [SENTENCE_END, /\n/g, /\s/g]
/** A first line with a bar between its cells. */
const ROW = /^[^\n]* \| /

/** No passage spans two pages, so that each can name its own. */
export function splitDocument({ parts, paged }: DocumentText): NewPassage[] {
  return parts.flatMap((part, at) => splitText(part).map((text) => ({ text, page: paged ? at + 1 : null })))
}

/**
 * Cuts at the best break that keeps a passage short enough. Inside a paragraph, the last sentence is repeated. A table
 * is cut between its rows, and its first row is repeated, so that values keep their headings.
 */
export function splitText(text: string): string[] {
  const passages: string[] = []
  let start = 0
  let heading = ''
  while (heading.length + text.length - start > PASSAGE_CHARACTERS) {
    const window = text.slice(start, start + PASSAGE_CHARACTERS - heading.length)
    const clean = lastBreak(window, CLEAN_BREAKS) ?? rowBreak(window)
    const end = clean ?? lastBreak(window, OTHER_BREAKS) ?? window.replace(/[\ud800-\udbff]$/, '').length
    const passage = heading + window.slice(0, end)
    passages.push(passage)
    const lastSentence = breaksOf(window.slice(0, end), SENTENCE_END).findLast((at) => at < end && at >= end - OVERLAP)
    start += clean ?? lastSentence ?? end
    heading = ROW.test(text.slice(start, start + PASSAGE_CHARACTERS)) ? openTableHeading(passage) : ''
  }
  return [...passages, heading + text.slice(start)].map((passage) => passage.trim()).filter(Boolean)
}

/** After the window's last whole line, if that is a table's row. */
function rowBreak(window: string): number | undefined {
  const at = window.lastIndexOf('\n') + 1
  const before = window.slice(window.lastIndexOf('\n', at - 2) + 1)
  return at >= SHORTEST / 2 && ROW.test(before) ? at : undefined
}

/** The first row of the table that a passage ends in. */
function openTableHeading(passage: string): string {
  const lastBlock = passage.split(/\n\s*?\n/).at(-1) ?? ''
  const first = lastBlock
    .split('\n')
    .slice(0, -1)
    .find((line) => ROW.test(line))
  return first && first.length < SHORTEST ? `${first}\n` : ''
}

function breaksOf(text: string, pattern: RegExp): number[] {
  return [...text.matchAll(pattern)].map((match) => match.index + match[0].length)
}

function lastBreak(window: string, patterns: RegExp[]): number | undefined {
  for (const pattern of patterns) {
    const last = breaksOf(window, pattern).at(-1)
    if (last !== undefined && last >= SHORTEST) return last
  }
  return undefined
}
