import { CircleAlert, CircleCheck, Info, LoaderCircle, type LucideIcon, TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'
import { TONES, type Tone } from './badge.tsx'
import { Button } from './button.tsx'
import { cn } from './cn.ts'
import { messageOf } from './format.ts'

type EmptyProps = { icon?: LucideIcon; title: string; action?: ReactNode; className?: string; children?: ReactNode }

/** The children say what to do next. */
export function EmptyState({ icon: Icon, title, action, className, children }: EmptyProps) {
  return (
    <div className={cn('m-auto flex max-w-md flex-col items-center gap-1 px-6 py-14 text-center', className)}>
      {Icon && (
        <span className="mb-2 grid size-9 place-items-center rounded-lg bg-muted text-soft">
          <Icon className="size-4.5" />
        </span>
      )}
      <p className="font-semibold">{title}</p>
      {children && <div className="wrap-anywhere text-soft">{children}</div>}
      {action && <div className="mt-3 flex flex-wrap justify-center gap-2">{action}</div>}
    </div>
  )
}

export function LoadingState({ label = 'Loading…' }: { label?: string }) {
  return (
    <div role="status" className="m-auto flex items-center justify-center gap-2 px-6 py-14 text-soft">
      <LoaderCircle className="animate-spin" />
      {label}
    </div>
  )
}

type ErrorProps = { error: unknown; title?: string; onRetry?(): void }

export function ErrorState({ error, title = 'This could not be loaded', onRetry }: ErrorProps) {
  return (
    <div role="alert" className="m-auto">
      <EmptyState icon={CircleAlert} title={title} action={onRetry && <Button onClick={onRetry}>Try again</Button>}>
        {messageOf(error)}
      </EmptyState>
    </div>
  )
}

type Query = { data: unknown; error: unknown; refetch(): unknown }
type Loaded<Q extends Query> = Exclude<Q['data'], undefined>

type QueryProps<Q extends Query> = {
  query: Q
  /** Shown in place of an empty list. */
  empty?: ReactNode
  children(data: Loaded<Q>): ReactNode
}

/** Data already loaded stays on screen when a refresh fails. */
export function QueryState<Q extends Query>({ query: { data, error, refetch }, empty, children }: QueryProps<Q>) {
  if (data === undefined) return error ? <ErrorState error={error} onRetry={() => refetch()} /> : <LoadingState />
  return empty && Array.isArray(data) && data.length === 0 ? empty : children(data as Loaded<Q>)
}

const NOTICE_ICONS = { neutral: Info, accent: Info, ok: CircleCheck, warn: TriangleAlert, bad: CircleAlert }

type NoticeProps = { tone?: Tone; title?: ReactNode; action?: ReactNode; className?: string; children?: ReactNode }

export function Notice({ tone = 'neutral', title, action, className, children }: NoticeProps) {
  const Icon = NOTICE_ICONS[tone]
  return (
    <div
      role={tone === 'bad' ? 'alert' : undefined}
      className={cn('flex items-start gap-2 max-md:flex-wrap rounded-md px-3 py-2', TONES[tone], className)}
    >
      <Icon className="mt-0.75" />
      <div className="wrap-anywhere min-w-0 grow whitespace-pre-line max-md:basis-3/5">
        {title && <p className="font-medium">{title}</p>}
        {children}
      </div>
      {action}
    </div>
  )
}
