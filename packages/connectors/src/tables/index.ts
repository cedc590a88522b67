import type { Cell } from './sheet.ts'

export * from './delimited.ts'
export * from './packed-sheets.ts'
export * from './sheet.ts'
export * from './text.ts'

/** A workbook reads `_x000D_` as a character, and holds in that form the ones that XML cannot. */
function escaped(cell: Cell): Exclude<Cell, bigint> {
  // As a number, a spreadsheet would keep 15 of its digits.
  if (typeof cell === 'bigint') return String(cell)
  if (typeof cell !== 'string') return cell
  return (
    cell.replace(
      /_(?=x[\da-f]{4}_)|[\ufffe\uffff]/gi,
      (one) => `_x${one.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
    ) || null
  )
}

/** Text is written as text, so no cell can become a formula. */
export async function writeWorkbook(rows: Cell[][]): Promise<Buffer> {
  const { default: writeXlsxFile } = await import('write-excel-file/node')
  return writeXlsxFile(
    rows.map((cells) => cells.map(escaped)),
    { stickyRowsCount: 1 },
  ).toBuffer()
}
