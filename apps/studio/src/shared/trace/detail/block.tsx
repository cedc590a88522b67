import type { ReactNode } from 'react'

/** One titled part of a span's detail. */
export function Block({ title, actions, children }: { title: string; actions?: ReactNode; children: ReactNode }) {
  return (
    <section aria-label={title} className="min-w-0">
      <div className="flex h-6.5 items-center gap-1">
        <h3 className="grow font-semibold">{title}</h3>
        {actions}
      </div>
      <div className="flex flex-col gap-2">{children}</div>
    </section>
  )
}
