import type { EntryText } from './annotations.ts'

/** In points, from the page's top left corner. */
export type Box = { left: number; right: number; top: number; bottom: number }
export type Piece = Box & { text: string; endsLine: boolean }
export type Entry = Box & EntryText

/** A place in a piece's text. */
type Spot = { piece: Piece; offset: number }

/** How far above or below its field a label may stand, and how far from its left edge. */
const NEAR = 16
const BLANK = /[_…]{2,}|\.{4,}|\s{2,}/g

const heightOf = ({ top, bottom }: Box) => bottom - top
const middleOf = ({ top, bottom }: Box) => (top + bottom) / 2
const after = (piece: Piece): Spot => ({ piece, offset: piece.text.length })
const named = (name: string | undefined, text: string) => (name ? `${name.replace(/:?\s*$/, ':')} ${text}` : text)
const isBeside = (label: Box, entry: Box) => middleOf(label) > entry.top - 2 && middleOf(label) < entry.bottom + 2

function least<T>(items: T[], cost: (item: T) => number): T | undefined {
  return items.reduce<T | undefined>(
    (best, item) => (best === undefined || cost(item) < cost(best) ? item : best),
    undefined,
  )
}

/** A page's text with each entry beside its label. A PDF does not say which text that is, so their places decide. */
export function placeEntries(pieces: Piece[], entries: Entry[]): string {
  const labels = pieces.filter(({ text }) => text.trim())
  const insertions = new Map<Piece, { offset: number; text: string }[]>()
  const linesBelow = new Map<Piece | undefined, string>()
  const headings = columnHeadings(entries, labels)
  for (const row of rowsOf(entries)) {
    const unlabelled = row.filter((entry) => {
      const spot = headings.has(entry) ? undefined : spotOf(entry, labels, row)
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

/** The heading of each field in a table of fields: those that stand one under another, with no text in their rows. */
function columnHeadings(entries: Entry[], labels: Piece[]): Map<Entry, string> {
  const columns: Entry[][] = []
  const bare = entries.filter((entry) => !labels.some((label) => isBeside(label, entry)))
  for (const entry of bare.sort((a, b) => a.top - b.top)) {
    const isRightAbove = (last: Entry) =>
      Math.abs(last.left - entry.left) < 2 &&
      entry.top - last.bottom < NEAR &&
      !labels.some((label) => middleOf(label) > last.bottom && middleOf(label) < entry.top)
    const column = columns.find((each) => each.slice(-1).every(isRightAbove))
    if (column) column.push(entry)
    else columns.push([entry])
  }
  const headings = new Map<Entry, string>()
  for (const column of columns) {
    const [first, second] = column
    if (!first || !second) continue
    const over = labels.filter(
      (label) => label.left < first.right && label.right > first.left && middleOf(label) < first.top,
    )
    const heading = least(over, (label) => -label.bottom)
    if (heading && first.top - heading.bottom < NEAR) for (const entry of column) headings.set(entry, heading.text)
  }
  return headings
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

function spotOf(entry: Entry, labels: Piece[], row: Entry[]): Spot | undefined {
  const beside = labels.filter((label) => isBeside(label, entry))
  // A field of several lines has its label by the first.
  const offLine = (label: Piece) => Math.abs(middleOf(label) - Math.min(middleOf(entry), entry.top + heightOf(label)))
  const left = least(
    beside.filter((label) => label.left < entry.left - 2),
    (label) => Math.max(0, entry.left - label.right) + 4 * offLine(label),
  )
  const right = least(
    beside.filter((label) => label.left >= entry.left - 2),
    (label) => label.left - entry.left + 4 * offLine(label),
  )
  if (left && left.right > entry.left + NEAR) return { piece: left, offset: blankAt(left, entry.left) }
  if (entry.isTick && right && right.left - entry.right < NEAR) return { piece: right, offset: 0 }

  // A label printed inside the field's frame, or a line to write on.
  if (right && right.left < entry.left + NEAR && !entry.isTick) {
    return /^[\s_.…]*$/.test(right.text) ? { piece: right, offset: 0 } : after(right)
  }
  const isTaken = left && row.some((other) => other.left > left.left && other.left < entry.left)
  if (left && !isTaken && (/[:：]\s*$/.test(left.text) || entry.left - left.right < NEAR)) return after(left)
  const gapTo = (label: Piece) => Math.max(entry.top - label.bottom, label.top - entry.bottom)
  const aligned = labels.filter((label) => Math.abs(label.left - entry.left) < NEAR && gapTo(label) < NEAR)
  const above = least(
    aligned.filter((label) => middleOf(label) < entry.top),
    gapTo,
  )
  // With text on its left, a field is in that text's row, and what stands above it heads a column.
  if (left && !(above && isTaken && !entry.isTick)) return after(left)
  if (above) return after(above)
  if (right && (entry.isTick || right.left - entry.right < NEAR)) return { piece: right, offset: 0 }
  return undefined
}

/** One piece can be a whole line, as in `Name: ____ Date: ____`. The blank nearest to `x` is where the entry goes. */
function blankAt({ text, left, right }: Piece, x: number): number {
  const estimate = (text.length * (x - left)) / (right - left)
  const blanks = [...text.matchAll(BLANK)]
  const gaps = blanks.length > 0 ? blanks : [...text.matchAll(/\s|$/g)]
  const distance = ({ index, 0: gap }: RegExpExecArray) => Math.max(index - estimate, estimate - index - gap.length)
  return least(gaps, distance)?.index ?? text.length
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
