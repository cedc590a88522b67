import type { Archive } from '../documents/office/archive.ts'
import { MOST_PLACES, spreadMerged, tableTooLarge } from './grid.ts'
import type { Cell, Sheet } from './sheet.ts'
import { readWorksheets } from './worksheets.ts'

/** The values of each sheet. A merged cell gives its value to each row and column that it covers. */
export function readSheets(archive: Archive, main: string): Sheet[] {
  return readWorksheets(archive, main).map(({ name, cells }) => {
    const { rows, columns, places } = spreadMerged(cells)
    const width = (columns.at(-1) ?? -1) + 1
    if (width * rows.length > MOST_PLACES) throw tableTooLarge()
    return {
      name,
      rows: places.map((row, y) => {
        const values = new Array<Cell>(width).fill(null)
        for (const [x, cell] of row.entries()) values[columns[x] ?? 0] = cell?.value ?? null
        return { number: (rows[y] ?? 0) + 1, cells: values }
      }),
    }
  })
}
