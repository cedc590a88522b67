import { type ReactNode, useEffect } from 'react'
import { cn } from './cn.ts'

export function useDocumentTitle(title: string) {
  useEffect(() => {
    document.title = `${title} · Skein`
  }, [title])
}

/** The bar across the top of a page. */
export function PageHeader({ className, children }: { className?: string; children: ReactNode }) {
  return (
    <header
      className={cn(
        'flex min-h-12 shrink-0 items-center gap-2.5 border-b bg-panel px-4 desk:h-12',
        'max-desk:flex-wrap max-desk:gap-y-1.5 max-desk:py-1.5 max-md:px-3',
        className,
      )}
    >
      {children}
    </header>
  )
}

/** The scrolling column under a header; an agent's tabs use it alone. */
export function PageBody({ className, children }: { className?: string; children: ReactNode }) {
  return (
    <div className="relative min-h-0 flex-1 overflow-y-auto">
      <div className={cn('mx-auto flex max-w-280 flex-col gap-4 p-6 max-lg:p-4 max-md:p-3', className)}>{children}</div>
    </div>
  )
}

type PageProps = { title: string; description?: ReactNode; actions?: ReactNode; fill?: boolean; children: ReactNode }

/** With `fill`, the children take all the room under the header and scroll for themselves. */
export function Page({ title, description, actions, fill, children }: PageProps) {
  useDocumentTitle(title)
  return (
    <>
      <PageHeader>
        <h1 className="shrink-0 font-semibold">{title}</h1>
        <p className="min-w-0 flex-1 truncate text-soft max-md:invisible">{description}</p>
        {actions}
      </PageHeader>
      {fill ? <div className="relative flex min-h-0 flex-1 flex-col">{children}</div> : <PageBody>{children}</PageBody>}
    </>
  )
}

type BlockProps = { title: string; description?: ReactNode; actions?: ReactNode; children?: ReactNode }

/** A titled part of a page's body. */
export function PageSection({ title, description, actions, children }: BlockProps) {
  return (
    <section aria-label={title} className="flex min-w-0 flex-col gap-2.5 not-first:mt-2">
      <div className="flex flex-wrap items-end gap-2">
        <div className="min-w-0 grow basis-56">
          <h2 className="font-semibold">{title}</h2>
          {description && <p className="text-soft">{description}</p>}
        </div>
        {actions}
      </div>
      {children}
    </section>
  )
}
