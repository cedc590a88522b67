import { Check, Search } from 'lucide-react'
import { Checkbox as RadixCheckbox, Switch as RadixSwitch } from 'radix-ui'
import { type ComponentProps, type ReactNode, useContext, useId } from 'react'
import { cn } from './cn.ts'
import { ControlButton } from './confirm-key.tsx'
import { useFieldControl } from './field.tsx'
import { ReadOnly } from './read-only.ts'

type Mono = { mono?: boolean }

export function Input({ mono, className, ...props }: ComponentProps<'input'> & Mono) {
  const classes = cn('control h-8', mono && 'font-mono text-xs', className)
  return (
    <input
      readOnly={useContext(ReadOnly)}
      autoComplete="off"
      spellCheck={!mono}
      {...useFieldControl()}
      {...props}
      className={classes}
    />
  )
}

export function Textarea({ mono, className, ...props }: ComponentProps<'textarea'> & Mono) {
  const classes = cn('control field-sizing-content max-h-80 min-h-16 py-1.5', mono && 'font-mono text-xs', className)
  return (
    <textarea
      readOnly={useContext(ReadOnly)}
      spellCheck={!mono}
      {...useFieldControl()}
      {...props}
      className={classes}
    />
  )
}

export function SearchInput({ label, className, ...props }: ComponentProps<'input'> & { label: string }) {
  return (
    <div className={cn('relative w-64 min-w-0', className)}>
      <Search className="pointer-events-none absolute top-1/2 left-2.5 -translate-y-1/2 text-soft" />
      <Input type="search" aria-label={label} placeholder={label} {...props} className="pl-7.5" />
    </div>
  )
}

type ToggleProps = {
  checked: boolean
  onChange(checked: boolean): void
  label?: ReactNode
  hint?: ReactNode
  disabled?: boolean
  className?: string
  'aria-label'?: string
}

function toggle(Control: typeof RadixCheckbox.Root | typeof RadixSwitch.Root, box: string, mark: ReactNode) {
  return function Toggle({ label, hint, onChange, className, ...props }: ToggleProps) {
    const id = useId()
    const field = useFieldControl()
    const readOnly = useContext(ReadOnly)
    return (
      <div className={cn('flex items-start gap-2', className)}>
        <Control
          asChild
          {...(label ? { id } : field)}
          {...props}
          disabled={props.disabled || readOnly}
          onCheckedChange={(checked: unknown) => onChange(checked === true)}
          className={cn('mt-0.5 flex h-4 shrink-0 items-center disabled:opacity-55 aria-checked:bg-accent', box)}
        >
          <ControlButton>{mark}</ControlButton>
        </Control>
        {label && (
          <div className="min-w-0">
            <label htmlFor={id}>{label}</label>
            {hint && <p className="text-soft text-xs">{hint}</p>}
          </div>
        )}
      </div>
    )
  }
}

export const Checkbox = toggle(
  RadixCheckbox.Root,
  'w-4 justify-center rounded border border-line-strong bg-panel text-on-accent aria-checked:border-accent',
  <RadixCheckbox.Indicator>
    <Check className="size-3" strokeWidth={3} />
  </RadixCheckbox.Indicator>,
)

export const Switch = toggle(
  RadixSwitch.Root,
  'w-7 rounded-full bg-line-strong px-0.5',
  <RadixSwitch.Thumb className="size-3 rounded-full bg-panel transition-transform data-[state=checked]:translate-x-3" />,
)
