import { heightOf, isBeside, least, type TextFragment } from './boxes.ts'
import { ENDS_IN_COLON } from './labels.ts'

type Line = { first: TextFragment; pieces: TextFragment[] }

/** pdf.js puts nothing between the texts of separate drawings, such as flattened fields, so 12 and 50 read as 1250. */
export function withLineEnds(pieces: TextFragment[]): TextFragment[] {
  return pieces.map((piece, at) => {
    const next = pieces[at + 1]
    if (!next || piece.endsLine || !/\S$/.test(piece.text) || !/^\S/.test(next.text)) return piece
    const size = Math.max(heightOf(piece), heightOf(next))
    const across = Math.max(next.left - piece.right, piece.left - next.right)
    const down = Math.max(next.top - piece.bottom, piece.top - next.bottom)
    return { ...piece, endsLine: size > 1 && (across > size / 2 || down > size / 10) }
  })
}

/**
 * Moves each line that stands right of a label such as "Total:" behind that label. A flattened form draws all its
 * values last, and many invoices draw a column of labels and then a column of values.
 */
export function withValuesAfterLabels(pieces: TextFragment[]): TextFragment[] {
  const lines = linesOf(pieces)
  const labels = pieces.filter(({ text }) => ENDS_IN_COLON.test(text))
  const labelOf = new Map(lines.map((line) => [line, labelLeftOf(line, labels, pieces)]))
  const values = new Map<TextFragment, TextFragment[]>()
  for (const [at, line] of lines.entries()) {
    const label = labelOf.get(line)
    if (!label || values.has(label)) continue
    // The second of two columns of prose may begin a line beside a colon too. It has neighbours that do not.
    const isProse = [lines[at - 1], lines[at + 1]].some(
      (other) => other && areStacked(other, line) && !labelOf.get(other),
    )
    if (!isProse) values.set(label, line.pieces)
  }
  const moved = new Set([...values.values()].flat())
  return pieces.flatMap((piece) => {
    const value = values.get(piece)
    if (moved.has(piece)) return []
    if (!value) return piece
    const last = value.length - 1
    const behind = value.map((each, at) => ({ ...each, endsLine: at === last && piece.endsLine }))
    return [{ ...piece, text: `${piece.text.trimEnd()} `, endsLine: false }, ...behind]
  })
}

function linesOf(pieces: TextFragment[]): Line[] {
  const lines: TextFragment[][] = [[]]
  for (const piece of pieces) {
    lines.at(-1)?.push(piece)
    if (piece.endsLine) lines.push([])
  }
  return lines.flatMap((line) => {
    const first = line.find(({ text }) => text.trim())
    return first ? { first, pieces: line } : []
  })
}

function labelLeftOf(
  { first, pieces: own }: Line,
  labels: TextFragment[],
  pieces: TextFragment[],
): TextFragment | undefined {
  const isLeft = (piece: TextFragment) =>
    piece.right <= first.left + 2 && isBeside(piece, first) && piece.text.trim() !== ''
  if (!labels.some(isLeft) || own.some(({ text }) => ENDS_IN_COLON.test(text))) return undefined
  const nearest = least(pieces.filter(isLeft), ({ right }) => -right)
  return nearest && ENDS_IN_COLON.test(nearest.text) ? nearest : undefined
}

const areStacked = ({ first: a }: Line, { first: b }: Line) =>
  Math.abs(a.left - b.left) < 2 * heightOf(b) && Math.abs(a.bottom - b.bottom) < 2 * heightOf(b)
