import { type Entry, heightOf, isBeside, least, middleOf, type TextFragment } from './boxes.ts'

/** A place in a piece's text. */
type TextPosition = { piece: TextFragment; offset: number }

/** How far above or below its field a label may stand, and how far from its left edge. */
const NEAR = 16
export const ENDS_IN_COLON = /[:：]\s*$/
const BLANK = /[_…]{2,}|\.{4,}|\s{2,}/g

const after = (piece: TextFragment): TextPosition => ({ piece, offset: piece.text.length })

/** Where an entry belongs in the text, if some label is near. `row` has the entries at its height. */
export function positionOf(entry: Entry, labels: TextFragment[], row: Entry[]): TextPosition | undefined {
  const beside = labels.filter((label) => isBeside(label, entry))
  // A field of several lines has its label by the first.
  const offLine = (label: TextFragment) =>
    Math.abs(middleOf(label) - Math.min(middleOf(entry), entry.top + heightOf(label)))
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
  if (left && !isTaken && (ENDS_IN_COLON.test(left.text) || entry.left - left.right < NEAR)) return after(left)
  const gapTo = (label: TextFragment) => Math.max(entry.top - label.bottom, label.top - entry.bottom)
  const aligned = labels.filter((label) => Math.abs(label.left - entry.left) < NEAR && gapTo(label) < NEAR)
  const above = least(
    aligned.filter((label) => middleOf(label) < entry.top),
    gapTo,
  )
  // With text on its left, a field is in that text's row, and what stands above it heads a column.
  if (left && !(above && isTaken && !entry.isTick)) return after(left)
  if (above) return after(above)
  if (right && (entry.isTick || right.left - entry.right < NEAR)) return { piece: right, offset: 0 }
  const asking = labels.filter((label) => ENDS_IN_COLON.test(label.text) && middleOf(label) < entry.top)
  const nearest = least(asking, gapTo)
  return nearest && gapTo(nearest) < NEAR && row.length === 1 ? after(nearest) : undefined
}

/** One piece can be a whole line, as in `Name: ____ Date: ____`. The blank nearest to `x` is where the entry goes. */
function blankAt({ text, left, right }: TextFragment, x: number): number {
  const estimate = (text.length * (x - left)) / (right - left)
  const blanks = [...text.matchAll(BLANK)]
  const gaps = blanks.length > 0 ? blanks : [...text.matchAll(/\s|$/g)]
  const distance = ({ index, 0: gap }: RegExpExecArray) => Math.max(index - estimate, estimate - index - gap.length)
  return least(gaps, distance)?.index ?? text.length
}

/** The heading of each field in a table of fields: those that stand one under another, with no text in their rows. */
export function columnHeadings(entries: Entry[], labels: TextFragment[]): Map<Entry, string> {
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
