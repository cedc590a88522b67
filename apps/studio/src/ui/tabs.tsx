import { Tabs as Radix } from 'radix-ui'
import type { ReactNode } from 'react'
import { cn } from './cn.ts'

type Props<T> = {
  label: string
  value: T
  onChange(value: NoInfer<T>): void
  tabs: readonly { value: T; label: ReactNode }[]
  /** Stands at the right end of the bar. */
  actions?: ReactNode
  className?: string
  /** The chosen tab's content. */
  children: ReactNode
}

export function Tabs<T extends string>({ label, value, onChange, tabs, actions, className, children }: Props<T>) {
  return (
    <Radix.Root
      value={value}
      onValueChange={(chosen) => onChange(chosen as T)}
      className={cn('flex min-h-0 flex-col', className)}
    >
      <div className="flex min-h-10.5 shrink-0 items-center gap-x-2.5 border-b px-3 max-desk:flex-wrap">
        <Radix.List aria-label={label} className="mr-auto flex h-10.25 max-w-full shrink-0 gap-2 overflow-x-auto">
          {tabs.map((tab) => (
            <Radix.Trigger key={tab.value} value={tab.value} className="tab">
              {tab.label}
            </Radix.Trigger>
          ))}
        </Radix.List>
        {actions}
      </div>
      <Radix.Content value={value} className="min-h-0 flex-1 overflow-auto -outline-offset-2">
        {children}
      </Radix.Content>
    </Radix.Root>
  )
}
