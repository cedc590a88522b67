import { cn } from '../../../ui/index.ts'
import { isComplete, type ModelRow } from './types.ts'

/** A model's number, as the plot and the table both show it. It is hollow if cases are missing. */
export function ModelMark({ row, className }: { row: ModelRow; className?: string }) {
  const filled = row.isPresent ? 'bg-ink text-panel' : 'bg-accent text-on-accent'
  const hollow = cn('bg-panel', row.isPresent ? 'text-ink' : 'text-accent')
  return (
    <span
      aria-hidden
      className={cn(
        'grid size-5 shrink-0 place-items-center rounded-full border-2 font-semibold text-[11px] leading-none',
        row.isPresent ? 'border-ink' : 'border-accent',
        isComplete(row) ? filled : hollow,
        className,
      )}
    >
      {row.number}
    </span>
  )
}
