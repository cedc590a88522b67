import { MAX_WARNINGS } from '@skein/engine/journal'
import { Ban, Check, CircleDashed, Clock, Hourglass, LoaderCircle, TriangleAlert, X } from 'lucide-react'
import type { ComponentProps } from 'react'
import { cn } from './cn.ts'
import { plural } from './format.ts'

export const TONES = {
  neutral: 'bg-muted text-body',
  accent: 'bg-tint text-accent',
  ok: 'bg-ok-tint text-ok',
  warn: 'bg-warn-tint text-warn',
  bad: 'bg-bad-tint text-bad',
}
export type Tone = keyof typeof TONES

export function Badge({ tone = 'neutral', className, ...props }: ComponentProps<'span'> & { tone?: Tone }) {
  const shape = 'inline-flex shrink-0 items-center gap-1 whitespace-nowrap rounded-full px-2 py-px font-normal text-xs'
  return <span {...props} className={cn(shape, '[&>.lucide]:size-3', TONES[tone], className)} />
}

const STATUSES = {
  queued: { label: 'Queued', tone: 'neutral', icon: Clock },
  running: { label: 'Running', tone: 'accent', icon: LoaderCircle },
  waiting: { label: 'Waiting', tone: 'warn', icon: Hourglass },
  succeeded: { label: 'Succeeded', tone: 'ok', icon: Check },
  failed: { label: 'Failed', tone: 'bad', icon: X },
  cancelled: { label: 'Cancelled', tone: 'neutral', icon: Ban },
  skipped: { label: 'Skipped', tone: 'neutral', icon: CircleDashed },
} as const
export type Status = keyof typeof STATUSES

type StatusProps = {
  status: Status
  /** How many it has. */
  warnings?: number
  /** It is a repeat whose condition never held. */
  exhausted?: boolean
  className?: string
}

/** Green means that there is nothing more to tell. */
function lookOf({ status, warnings = 0, exhausted }: StatusProps) {
  if (status === 'succeeded' && exhausted)
    return { label: 'Condition never met', tone: 'warn', icon: TriangleAlert } as const
  if (status !== 'succeeded' || warnings === 0) return STATUSES[status]
  return { label: `Succeeded with ${countWarnings(warnings)}`, tone: 'warn', icon: TriangleAlert } as const
}

const countWarnings = (count: number) => (count < MAX_WARNINGS ? plural(count, 'warning') : `${MAX_WARNINGS}+ warnings`)

export function StatusBadge(props: StatusProps) {
  const { label, tone } = lookOf(props)
  return (
    <Badge tone={tone} className={props.className}>
      {props.status === 'running' && <LoaderCircle className="animate-spin" />}
      {label}
    </Badge>
  )
}

export function StatusIcon(props: StatusProps) {
  const { label, tone, icon: Icon } = lookOf(props)
  const classes = cn(TONES[tone], 'bg-transparent', props.status === 'running' && 'animate-spin', props.className)
  return <Icon role="img" aria-label={label} strokeWidth={2.5} className={classes} />
}
