import { Plus, X } from 'lucide-react'
import { type ReactNode, useRef } from 'react'
import { Button, type ButtonProps, IconButton } from '../../../ui/index.ts'
import { focusWithin } from '../form.tsx'
import { followRows, type KeyedRow } from './row-keys.ts'

/**
 * Keys for rows that have no identity of their own, so that a row keeps its focus and its undo history while it is
 * renamed or its neighbours come and go, here or in another tab. A row that is added here takes the focus.
 */
export function useRows<T>(items: readonly T[], nameOf?: (item: T) => string) {
  const rows = useRef<KeyedRow<T>[]>([])
  const list = useRef<HTMLDivElement>(null)
  rows.current = followRows(rows.current, items, nameOf)
  return {
    list,
    rows: rows.current,
    added: () => queueMicrotask(() => focusWithin(list.current?.children[items.length])),
  }
}

export function AddButton(props: ButtonProps) {
  return <Button variant="ghost" size="sm" icon={Plus} repeatable {...props} className="-ml-2 self-start text-accent" />
}

export function RemoveButton({ what, onClick }: { what: string; onClick(): void }) {
  return <IconButton size="sm" icon={X} label={`Remove ${what}`} onClick={onClick} className="-mr-1.5 text-soft" />
}

/** A heading for several controls, in the style of a field's label. */
export function Group({ label, aside, children }: { label: string; aside?: ReactNode; children: ReactNode }) {
  return (
    <fieldset aria-label={label} className="flex min-w-0 flex-col gap-1.5">
      <div className="flex h-5 items-center justify-between gap-2">
        <span className="truncate font-medium">{label}</span>
        {aside}
      </div>
      {children}
    </fieldset>
  )
}

export const Hint = ({ children }: { children: ReactNode }) => <p className="text-soft text-xs">{children}</p>
