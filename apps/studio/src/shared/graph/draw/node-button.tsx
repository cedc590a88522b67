import { FoldVertical, type LucideIcon, UnfoldVertical } from 'lucide-react'
import { cn } from '../../../ui/index.ts'

type Props = {
  icon: LucideIcon
  label: string
  /** For one whose action has no key of its own. */
  isTabStop?: boolean
  disabled?: boolean
  className?: string
  onClick(): void
}

/** A small button on a node. Pressing it neither selects nor drags the node. */
export function NodeButton({ icon: Icon, label, isTabStop, disabled, className, onClick }: Props) {
  return (
    <button
      type="button"
      tabIndex={isTabStop ? 0 : -1}
      title={label}
      aria-label={label}
      aria-disabled={disabled}
      className={cn(
        'nodrag nopan nokey pointer-events-auto shrink-0 rounded p-1 text-soft',
        disabled ? 'opacity-40' : 'hover:bg-muted hover:text-ink',
        className,
      )}
      onClick={(event) => {
        event.stopPropagation()
        if (!disabled) onClick()
      }}
      onDoubleClick={(event) => event.stopPropagation()}
    >
      <Icon className="size-3" />
    </button>
  )
}

export function FoldButton({ isOpen, ...button }: { isOpen: boolean } & Pick<Props, 'isTabStop' | 'onClick'>) {
  return (
    <NodeButton
      icon={isOpen ? FoldVertical : UnfoldVertical}
      label={isOpen ? 'Fold' : 'Unfold'}
      className="-mr-1"
      {...button}
    />
  )
}
