import type { Key, ReactNode } from 'react'
import { cn } from './cn.ts'

export type Column<Row> = {
  header: string
  cell(row: Row): ReactNode
  align?: 'right'
  /** Only screen readers get the header, as for a column of buttons. */
  hideHeader?: boolean
  /**
   * Its place in the card that a row is on a phone: a line with the header before it, a line alone, or beside its
   * neighbours. Unless it is set, the first column is alone and one with a hidden header is beside.
   */
  inCard?: 'labelled' | 'alone' | 'beside'
  className?: string
}

export type TableProps<Row> = {
  label: string
  rows: readonly Row[]
  rowKey(row: Row): Key
  columns: readonly Column<Row>[]
  className?: string
}

/** On a link in a cell, makes the whole row follow it. The row's other links and buttons stay on top. */
export const ROW_LINK = 'row-link font-medium after:absolute after:inset-0'

export function Table<Row>({ label, rows, rowKey, columns, className }: TableProps<Row>) {
  const cellClass = (column: Column<Row>) =>
    cn('px-3 first:pl-4 last:pr-4', column.align === 'right' && 'text-right tabular-nums', column.className)
  const first = columns.find(({ hideHeader }) => !hideHeader)
  const placeInCard = (column: Column<Row>) =>
    column.inCard ?? (column.hideHeader ? 'beside' : column === first ? 'alone' : 'labelled')
  return (
    <div className={cn('card overflow-x-auto', className)}>
      <table aria-label={label} className="card-table w-full text-left">
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column.header} scope="col" className={cn(cellClass(column), 'relative h-9')}>
                <span
                  className={cn(
                    'whitespace-nowrap font-medium font-sans text-soft text-xs',
                    column.hideHeader && 'sr-only',
                  )}
                >
                  {column.header}
                </span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody className="isolate [&_:is(a,button,time):not(.row-link)]:relative [&_:is(a,button,time):not(.row-link)]:z-1">
          {rows.map((row) => (
            <tr key={rowKey(row)} className="relative border-t has-[.row-link]:hover:bg-hover">
              {columns.map((column) => (
                <td
                  key={column.header}
                  data-header={column.header}
                  data-in-card={placeInCard(column)}
                  className={cn('h-11 py-2', cellClass(column))}
                >
                  {column.cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  )
}
