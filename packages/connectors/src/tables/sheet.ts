/** An empty cell is `null`. Only a workbook has numbers and booleans. */
export type Cell = string | number | bigint | boolean | null

/** `number` is the one that a spreadsheet shows, so empty rows count. They are left out of a sheet. */
export type SheetRow = { number: number; cells: Cell[] }
export type Sheet = { name: string; rows: SheetRow[] }

export const isFilled = (cell: Cell) => cell !== null && cell !== ''
