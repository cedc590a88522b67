import { JobRefusal } from '../threads/serve.ts'

/** A cell at its top left corner, with the number of columns and rows that it covers. */
export type GridCell = { row: number; column: number; across: number; down: number }

/** A few bytes can declare a merge of a billion cells. */
export const MOST_PLACES = 10_000_000

export const tableTooLarge = () => new JobRefusal('limit-exceeded', 'A table in the document is too large to read')

/**
 * The cell that covers each place. Only the rows and columns in which some cell begins count, so that a merge adds
 * none. A cell that is alone in its row and runs the table's whole width is a title, and stands once.
 */
export function spreadMerged<Cell extends GridCell>(cells: Cell[]) {
  const [rows, rowAt] = axis(cells.map(({ row }) => row))
  const [columns, columnAt] = axis(cells.map(({ column }) => column))
  const places = rows.map((): (Cell | undefined)[] => [])
  let filled = 0
  for (const cell of cells) {
    const left = columnAt(cell.column)
    let right = left + 1
    while ((columns[right] ?? Number.POSITIVE_INFINITY) < cell.column + cell.across) right++
    if (right - left === columns.length) right = 1
    for (let y = rowAt(cell.row); (rows[y] ?? Number.POSITIVE_INFINITY) < cell.row + cell.down; y++) {
      const row = places[y] ?? []
      filled += Math.max(right - left, right - row.length)
      if (filled > MOST_PLACES) throw tableTooLarge()
      for (let x = left; x < right; x++) row[x] = cell
    }
  }
  return { rows, columns, places }
}

function axis(starts: number[]): [number[], (start: number) => number] {
  const sorted = [...new Set(starts)].sort((a, b) => a - b)
  const indexes = new Map(sorted.map((start, at) => [start, at]))
  return [sorted, (start) => indexes.get(start) ?? 0]
}

/** A span as a file gives it, which may be absent or nonsense. */
export const spanOf = (given: string | undefined) => Math.max(1, Number.parseInt(given ?? '', 10) || 1)
