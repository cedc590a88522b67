import { NAME_PATTERN } from '@skein/flow'
import { useId, useState } from 'react'
import { lacks } from '../../api/rights.ts'
import { cn } from '../../ui/index.ts'

export function nameFault(name: string, taken: readonly string[]): string | undefined {
  if (!NAME_PATTERN.test(name)) return 'A name starts with a letter and holds only letters, digits and _'
  return keyFault(name, taken)
}

export function keyFault(key: string, taken: readonly string[]): string | undefined {
  if (key === '') return 'A name is needed'
  return taken.includes(key) ? `${key} is taken` : undefined
}

type Props = {
  label: string
  value: string
  /** Why this cannot be the new name. */
  fault(name: string): string | undefined
  onRename(name: string): void
  className?: string
}

/** A name that reads as a heading and is edited in place. It changes on Enter or on leaving, so a rename is one step. */
export function NameInput({ label, value, fault, onRename, className }: Props) {
  const [typed, setTyped] = useState<string>()
  const id = useId()
  const name = typed?.trim() ?? value
  const error = name === value ? undefined : fault(name)

  function commit() {
    if (error) return
    setTyped(undefined)
    if (name !== value) onRename(name)
  }

  return (
    <div className="-ml-1.5 min-w-0 grow">
      <input
        readOnly={Boolean(lacks('drafts:write'))}
        aria-label={label}
        aria-invalid={error ? true : undefined}
        aria-describedby={error && id}
        autoComplete="off"
        spellCheck={false}
        value={typed ?? value}
        onChange={({ target }) => setTyped(target.value)}
        onBlur={commit}
        onKeyDown={(event) => {
          if (event.key === 'Escape') setTyped(undefined)
          if (event.key !== 'Enter' || event.nativeEvent.isComposing) return
          // A rename may open a dialog, whose first button would get this same key press.
          if (!event.ctrlKey && !event.metaKey) event.preventDefault()
          commit()
        }}
        className={cn(
          'control h-6.5 truncate border-transparent bg-transparent px-1.25 font-medium',
          'hover:border-line-strong focus:border-accent aria-invalid:border-bad',
          className,
        )}
      />
      {error && (
        <p id={id} className="mt-0.5 pl-1.5 text-bad text-xs">
          {error}
        </p>
      )}
    </div>
  )
}
