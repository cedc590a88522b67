import { type GridCell, spreadMerged, tableTooLarge } from '../tables/grid.ts'
import { joinLines, oneLine } from './marks.ts'

export type TextCell = GridCell & { text: string }

const LONGEST_REPEATED = 200
const MOST_CHARACTERS = 100_000_000

/**
 * A row is one line with a bar between its cells. Padding them into columns would only cost tokens. A merged cell is
 * repeated in each place that it covers, so that every value stays under its heading.
 */
export function tableText(cells: TextCell[]): string {
  if (cells.reduce((size, { text }) => size + text.length, 0) > MOST_CHARACTERS) throw tableTooLarge()
  const { columns, places } = spreadMerged(cells.filter(({ text }) => text.trim()))
  let size = 0
  const lines = places.map((row, y) => {
    const texts = Array.from(row, (cell, x) => {
      if (!cell) return ''
      if (cell.text.length > LONGEST_REPEATED) {
        if (places[y - 1]?.[x] === cell) return '(as above)'
        if (row[x - 1] === cell) return '(as left)'
      }
      // A table of one column is a frame around other content, which keeps its lines.
      return columns.length === 1 ? cell.text.trim() : withinRow(cell.text)
    })
    const line = texts.join(' | ')
    size += line.length
    if (size > MOST_CHARACTERS) throw tableTooLarge()
    return line
  })
  return joinLines(lines)
}

/** A line break or a bar of its own would move the cells after it. */
function withinRow(text: string): string {
  if (!text.includes('|')) return oneLine(text)
  return oneLine(text.trim().replace(/\n+/g, '; ')).replace(/\\?\|/g, '\\|')
}
