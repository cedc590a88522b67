import { Check, ChevronDown } from 'lucide-react'
import { Select as Radix } from 'radix-ui'
import { type ReactNode, useContext } from 'react'
import { cn } from './cn.ts'
import { ControlButton } from './confirm-key.tsx'
import { useFieldControl } from './field.tsx'
import { ReadOnly } from './read-only.ts'

export type SelectOption<T> = { value: T; label: ReactNode; hint?: ReactNode; disabled?: boolean }

type Props<T> = {
  value: T | undefined
  onChange(value: NoInfer<T>): void
  options: readonly SelectOption<T>[]
  placeholder?: string
  disabled?: boolean
  className?: string
  'aria-label'?: string
}

/** Values may be any strings or numbers, the empty string too. One that is not among the options shows the placeholder. */
export function Select<T extends string | number>(props: Props<T>) {
  const { value, onChange, options, placeholder = 'Choose…', disabled, className, ...rest } = props
  const keyOf = (of: T | undefined) => JSON.stringify(of) ?? ''
  const choose = (key: string) => {
    const option = options.find((each) => keyOf(each.value) === key)
    if (option) onChange(option.value)
  }
  const known = options.some((option) => option.value === value)
  return (
    <Radix.Root value={known ? keyOf(value) : ''} onValueChange={choose} disabled={useContext(ReadOnly) || disabled}>
      <Radix.Trigger
        asChild
        {...useFieldControl()}
        {...rest}
        className={cn('control flex h-8 items-center justify-between gap-2 data-placeholder:text-soft', className)}
      >
        <ControlButton>
          <span className="truncate">
            <Radix.Value placeholder={placeholder} />
          </span>
          <ChevronDown className="text-soft" />
        </ControlButton>
      </Radix.Trigger>
      <Radix.Portal>
        <Radix.Content
          position="popper"
          sideOffset={4}
          collisionPadding={8}
          className="floating max-h-[min(22rem,var(--radix-select-content-available-height))] min-w-(--radix-select-trigger-width) max-w-[min(32rem,100vw-1rem)]"
        >
          <Radix.Viewport className="p-1">
            {options.map((option) => (
              <Radix.Item key={option.value} value={keyOf(option.value)} disabled={option.disabled} className="option">
                <Radix.ItemText>{option.label}</Radix.ItemText>
                <span className="ml-auto truncate pl-3 text-soft text-xs">{option.hint}</span>
                <Check className={cn('text-accent', option.value !== value && 'invisible')} />
              </Radix.Item>
            ))}
            {options.length === 0 && <p className="px-2 py-1.5 text-soft">Nothing to choose from</p>}
          </Radix.Viewport>
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  )
}
