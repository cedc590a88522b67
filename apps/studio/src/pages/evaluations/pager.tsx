import { ChevronLeft, ChevronRight } from 'lucide-react'
import { PAGE_SIZE } from '../../shared/evaluations/queries.ts'
import { formatCount, IconButton } from '../../ui/index.ts'

type Props = { offset: number; total: number; onChange(offset: number): void }

export const lastOffsetOf = (total: number) => Math.max(0, Math.ceil(total / PAGE_SIZE) - 1) * PAGE_SIZE

export function Pager({ offset, total, onChange }: Props) {
  if (total <= PAGE_SIZE) return null
  const end = Math.min(offset + PAGE_SIZE, total)
  return (
    <nav aria-label="Pages" className="flex items-center justify-end gap-1 text-soft tabular-nums">
      <span className="mr-1">
        {formatCount(offset + 1)}–{formatCount(end)} of {formatCount(total)}
      </span>
      <IconButton
        icon={ChevronLeft}
        label="Previous page"
        repeatable
        disabled={offset === 0 && 'This is the first page'}
        onClick={() => onChange(offset - PAGE_SIZE)}
      />
      <IconButton
        icon={ChevronRight}
        label="Next page"
        repeatable
        disabled={end === total && 'This is the last page'}
        onClick={() => onChange(end)}
      />
    </nav>
  )
}
