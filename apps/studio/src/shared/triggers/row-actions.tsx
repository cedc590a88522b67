import { Pencil, Trash2 } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { toastIfStale } from '../../api/toast-if-stale.ts'
import { ConfirmDialog, IconButton, Switch, toastError, useSingleFlight } from '../../ui/index.ts'

type Props = {
  name: string
  enabled: boolean
  /** Why this person cannot change it. */
  disabled: string | false
  /** What deleting it means. */
  warning: string
  onEnable(enabled: boolean): Promise<unknown>
  onEdit(): void
  onDelete(): Promise<unknown>
  children?: ReactNode
}

export function RowActions({ name, enabled, disabled, warning, onEnable, onEdit, onDelete, children }: Props) {
  // As the row was when the question was put, whatever is loaded behind the dialog.
  const [deleting, setDeleting] = useState<Pick<Props, 'onDelete'>>()
  const { start } = useSingleFlight()
  return (
    <div className="flex items-center justify-end gap-1">
      {children}
      <Switch
        className="mx-2 mb-0.5"
        aria-label={`${name} is on`}
        checked={enabled}
        disabled={Boolean(disabled)}
        onChange={(enabled) => start(() => onEnable(enabled).catch(toastError))}
      />
      <IconButton size="sm" icon={Pencil} label={`Edit ${name}`} disabled={disabled} onClick={onEdit} />
      <IconButton
        size="sm"
        icon={Trash2}
        label={`Delete ${name}`}
        disabled={disabled}
        onClick={() => setDeleting({ onDelete })}
      />
      {deleting && (
        <ConfirmDialog
          danger
          title={`Delete ${name}?`}
          description={warning}
          confirmLabel="Delete"
          onConfirm={() => deleting.onDelete().catch(toastIfStale)}
          onClose={() => setDeleting(undefined)}
        />
      )}
    </div>
  )
}
