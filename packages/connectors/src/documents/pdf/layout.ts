import { type Entry, heightOf, least, middleOf, type TextFragment } from './boxes.ts'
import { columnHeadings, positionOf } from './labels.ts'

const named = (name: string | undefined, text: string) => (name ? `${name.replace(/:?\s*$/, ':')} ${text}` : text)

/** A page's text with each entry beside its label. A PDF does not say which text that is, so their places decide. */
export function placeEntries(pieces: TextFragment[], withEmpty: Entry[]): string {
  const entries = withEmpty.filter(({ text }) => text)
  const labels = pieces.filter(({ text }) => text.trim())
  const insertions = new Map<TextFragment, { offset: number; text: string }[]>()
  const linesBelow = new Map<TextFragment | undefined, string>()
  // An empty field still joins those below it to their heading.
  const headings = columnHeadings(withEmpty, labels)
  for (const row of rowsOf(entries)) {
    const unlabelled = row.filter((entry) => {
      const spot = headings.has(entry) ? undefined : positionOf(entry, labels, row)
      if (spot) insertions.set(spot.piece, [...(insertions.get(spot.piece) ?? []), { ...spot, text: entry.text }])
      return !spot
    })
    const [first] = unlabelled
    if (!first) continue
    const above = least(
      labels.filter((label) => middleOf(label) < first.top),
      (label) => -label.bottom,
    )
    const lineEnd = above && (pieces.slice(pieces.indexOf(above)).find(({ endsLine }) => endsLine) ?? pieces.at(-1))
    const line = unlabelled.map((entry) => named(headings.get(entry) ?? entry.name, entry.text)).join(' | ')
    linesBelow.set(lineEnd, `${linesBelow.get(lineEnd) ?? ''}\n${line}`)
  }
  const texts = pieces.map((piece) => {
    const text = withInsertions(piece.text, insertions.get(piece) ?? [])
    return text + (linesBelow.get(piece) ?? '') + (piece.endsLine ? '\n' : '')
  })
  const text = `${linesBelow.get(undefined) ?? ''}\n${texts.join('')}`
  return entries.length > 0 ? text.replace(/ +/g, ' ').replace(/ ?\n ?/g, '\n') : text
}

/** From the top down, and each row from the left. */
function rowsOf(entries: Entry[]): Entry[][] {
  const rows: Entry[][] = []
  for (const entry of entries.toSorted((a, b) => a.top - b.top)) {
    const row = rows.at(-1)
    if (row?.[0] && entry.top - row[0].top < Math.min(heightOf(entry), heightOf(row[0])) / 2) row.push(entry)
    else rows.push([entry])
  }
  return rows.map((row) => row.sort((a, b) => a.left - b.left))
}

/** An entry takes the place of the line that it was written on. */
function withInsertions(text: string, insertions: { offset: number; text: string }[]): string {
  let result = ''
  let from = 0
  for (const { offset, text: inserted } of insertions.toSorted((a, b) => a.offset - b.offset)) {
    result += `${text.slice(from, offset)} ${inserted} `
    from = Math.max(from, offset + (/^(?:[_…]{2,}|\.{4,})/.exec(text.slice(offset))?.[0].length ?? 0))
  }
  return result + text.slice(from)
}
