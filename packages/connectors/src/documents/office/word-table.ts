import { spanOf } from '../../tables/grid.ts'
import { type TextCell, tableText } from '../table-text.ts'
import { child, descendants, setting, type XmlElement } from './xml.ts'

export function wordTableText(table: XmlElement, textOf: (cell: XmlElement) => string): string {
  const cells: TextCell[] = []
  const lastInColumn = new Map<number, TextCell>()
  const rows = descendants(table, 'tr').filter((row) => !child(row, 'trPr', 'del'))
  for (const [row, element] of rows.entries()) {
    let column = Number(setting(element, 'trPr', 'gridBefore')) || 0
    let left: TextCell | undefined
    for (const cell of descendants(element, 'tc')) {
      const continues = (merge: string) => child(cell, 'tcPr', merge) && setting(cell, 'tcPr', merge) !== 'restart'
      const across = spanOf(setting(cell, 'tcPr', 'gridSpan'))
      const above = lastInColumn.get(column)
      const text = textOf(cell)
      if (!text && continues('vMerge') && above && above.row + above.down === row) above.down++
      else if (!text && continues('hMerge') && left) left.across += across
      else {
        left = { row, column, across, down: 1, text }
        cells.push(left)
        lastInColumn.set(column, left)
      }
      column += across
    }
  }
  return tableText(cells)
}
