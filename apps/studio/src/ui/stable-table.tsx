import { useRef, useState } from 'react'
import { Table, type TableProps } from './table.tsx'

type Props<Row> = TableProps<Row> & {
  /** Rows that are about to be replaced, such as those of an earlier visit, are not held. */
  isOutdated?: boolean
  /** The rows catch up once the pointer has rested this long. Without it they wait until the pointer leaves. */
  restMs?: number
}

/** A table that refreshes by itself. Under the pointer its rows stay where they are, and only their contents change. */
export function StableTable<Row>({ isOutdated, restMs, ...table }: Props<Row>) {
  const { rows: latest, rowKey } = table
  const [held, setHeld] = useState<readonly Row[]>()
  const resting = useRef<number>(undefined)
  if (held && isOutdated) setHeld(undefined)

  const release = () => setHeld(undefined)
  function hold() {
    setHeld(held ?? latest)
    window.clearTimeout(resting.current)
    if (restMs) resting.current = window.setTimeout(release, restMs)
  }

  const byKey = new Map(latest.map((row) => [rowKey(row), row]))
  return (
    <div onPointerEnter={hold} onPointerMove={hold} onPointerLeave={release}>
      <Table {...table} rows={held?.map((row) => byKey.get(rowKey(row)) ?? row) ?? latest} />
    </div>
  )
}
