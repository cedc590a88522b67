import type { DomNode, FormatCallback } from 'html-to-text'
import { spanOf, tableTooLarge } from '../tables/grid.ts'
import { type TextCell, tableText } from './table-text.ts'

/** As in browsers. */
const MOST_ACROSS = 1_000
const MOST_COLUMNS = 100_000
/** In the order in which they are shown. */
const GROUPS = ['thead', 'tbody', 'tfoot']

type Converted = { text: string; colspan: number; rowspan: number }[][]

const inside = (parent: DomNode, ...names: string[]) => parent.children.filter(({ name = '' }) => names.includes(name))

/** For a table that `completeHtml` has given all its tags. */
export const formatTable: FormatCallback = (table, walk, builder) => {
  builder.openBlock({ leadingLineBreaks: 2 })
  walk(inside(table, 'caption'), builder)
  builder.openTable()
  for (const group of GROUPS.flatMap((name) => inside(table, name))) {
    const rows = inside(group, 'tr').map((row) => inside(row, 'td', 'th'))
    for (const [at, cells] of rows.entries()) {
      builder.openTableRow()
      for (const { children, attribs } of cells) {
        builder.openTableCell()
        walk(children, builder)
        // A cell ends with its group of rows, and 0 means all of them.
        const rowspan = Math.min(attribs.rowspan === '0' ? rows.length : spanOf(attribs.rowspan), rows.length - at)
        builder.closeTableCell({ colspan: Math.min(spanOf(attribs.colspan), MOST_ACROSS), rowspan })
      }
      builder.closeTableRow()
    }
  }
  const isLayout = /^(presentation|none)$/.test(table.attribs.role ?? '')
  const tableToString = (rows: Converted) =>
    tableText(
      isLayout ? rows.flat().map(({ text }, row) => ({ text, row, column: 0, across: 1, down: 1 })) : placed(rows),
    )
  builder.closeTable({ tableToString, leadingLineBreaks: 1, trailingLineBreaks: 2 })
  builder.closeBlock({ trailingLineBreaks: 2 })
}

/** Each cell takes the first column that no cell from above reaches into. */
function placed(rows: Converted): TextCell[] {
  const freeFrom: number[] = []
  return rows.flatMap((cells, row) => {
    let next = 0
    return cells.map(({ text, colspan: across, rowspan: down }) => {
      while ((freeFrom[next] ?? 0) > row) next++
      const column = next
      for (; next < column + across; next++) freeFrom[next] = Math.max(freeFrom[next] ?? 0, row + down)
      if (next > MOST_COLUMNS) throw tableTooLarge()
      return { text, row, column, across, down }
    })
  })
}
