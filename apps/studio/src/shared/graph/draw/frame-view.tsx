import { FAILED_ARM } from '@skein/flow'
import type { ReactNode } from 'react'
import { cn } from '../../../ui/index.ts'
import { KindIcon } from '../../kinds/kind-icon.tsx'
import type { StepRun } from '../../trace/step-runs.ts'
import type { CardOutput } from '../model/card.ts'
import { contentOffset, DOCK_WIDTH, dockTop, type OpenCard, rightDockRows } from '../model/frame-geometry.ts'
import { FIELD, HEADER, PADDING, ROW, STEP_WIDTH } from '../model/geometry.ts'
import { ConditionLine, DIVIDED, Line, type Lit, LoopLine, litClass, runInWords } from './card-lines.tsx'
import { MemberPicker } from './member-picker.tsx'

type Props = {
  card: OpenCard
  run?: StepRun
  badge?: ReactNode
  /** After the name. */
  action?: ReactNode
  lit?: Lit
  selected?: boolean
  /** What it says while it holds nothing. */
  whenEmpty?: ReactNode
  className?: string
  children?: ReactNode
}

/** An open group. It fills its node, and its steps are nodes of their own that lie above it. */
export function FrameView({
  card,
  run,
  badge,
  action,
  lit,
  selected,
  whenEmpty = 'No steps',
  className,
  children,
}: Props) {
  const { x: left, y: top } = contentOffset(card)
  return (
    <div
      className={cn(
        'frame relative size-full rounded-lg text-body text-xs',
        'before:pointer-events-none before:absolute before:-inset-px before:rounded-[11px] before:border before:border-line-strong',
        '[:focus-visible>&]:before:border-2 [:focus-visible>&]:before:border-accent',
        run?.status === 'skipped' && 'text-soft before:border-dashed',
        className,
        selected && 'before:border-accent ring-4 ring-accent/15',
      )}
    >
      <Head {...{ card, run, badge, action, lit }} />
      <LoopDock card={card} />
      <OutputsDock card={card} run={run} lit={lit} />
      {card.frame.holds.length === 0 && (
        <p
          className="absolute bottom-7.5 grid place-content-center rounded-lg border border-line-strong border-dashed px-3 text-center text-soft leading-5"
          style={{ left, top, width: STEP_WIDTH }}
        >
          {whenEmpty}
        </p>
      )}
      {children}
    </div>
  )
}

function Head({ card, run, badge, action, lit }: Props) {
  const ended = run && runInWords(card.id, run)
  const [list] = card.inputs
  return (
    <div className="pointer-events-auto overflow-hidden rounded-t-lg bg-panel shadow-[0_1px_var(--color-line)]">
      <div className="flex items-center gap-1.75 px-2.25" style={{ height: HEADER }}>
        <KindIcon kind={card.icon} />
        <span title={card.title} className="max-w-1/2 shrink-0 truncate font-semibold text-ink text-sm">
          {card.title}
        </span>
        {action}
        {run && <MemberPicker group={card.id} run={run} />}
        <span
          title={run?.error?.message}
          className={cn('grow truncate tabular-nums', run?.error ? 'text-bad' : 'text-soft')}
        >
          {[ended?.label, ended?.detail].filter(Boolean).join(' · ')}
        </span>
        {badge}
      </div>
      {card.condition && <ConditionLine condition={card.condition} height={ROW} />}
      {card.loop && (
        <LoopLine isWide loop={card.loop} run={run} port={list?.name} className={list && litClass(lit, list.name)} />
      )}
      {card.note && <Line label={card.note} className="bg-warn-tint text-warn" />}
    </div>
  )
}

type DockProps = { card: OpenCard; label: string; className: string; children: ReactNode }

function Dock({ card, label, className, children }: DockProps) {
  return (
    <ul
      aria-label={label}
      className={cn('pointer-events-auto absolute bg-panel shadow-[0_0_0_1px_var(--color-line)]', className)}
      style={{ top: dockTop(card), width: DOCK_WIDTH, paddingBlock: PADDING }}
    >
      {children}
    </ul>
  )
}

function DockRow({ name, type, port, className }: Partial<CardOutput> & { port?: string; className?: string }) {
  return (
    <li
      data-port={port}
      title={type ? `${name}: ${type}` : name}
      className={cn('truncate px-2.25', className)}
      style={{ height: FIELD, lineHeight: `${FIELD}px` }}
    >
      {name}
    </li>
  )
}

function LoopDock({ card }: Pick<Props, 'card'>) {
  if (card.frame.gives.length === 0) return null
  return (
    <Dock card={card} label="What the loop gives" className="left-0 rounded-r-md">
      {card.frame.gives.map(({ loop, field, type }) =>
        field === undefined ? (
          <DockRow key={loop} name={loop} type={type} className="font-medium" />
        ) : (
          <DockRow key={`.${field}`} name={`.${field}`} type={type} className="pl-4" />
        ),
      )}
    </Dock>
  )
}

function OutputsDock({ card, run, lit }: Pick<Props, 'card' | 'run' | 'lit'>) {
  const { takes, asksForOutput } = card.frame
  if (rightDockRows(card).count === 0) return null
  const typeOf = (output: string) => (card.loop ? undefined : card.outputs.find(({ name }) => name === output)?.type)
  return (
    <Dock card={card} label="Outputs" className="right-0 rounded-l-md">
      {takes.map(({ name }) => (
        <DockRow key={name} name={name} type={typeOf(name)} port={name} className={litClass(lit, name)} />
      ))}
      {takes.length === 0 && asksForOutput && <DockRow name="Drop an output" className="pr-0 text-soft italic" />}
      {card.loop &&
        card.outputs.map((result, i) => (
          <DockRow key={result.name} {...result} className={cn('text-right font-medium', i === 0 && DIVIDED)} />
        ))}
      {card.arms.map((arm) => (
        <DockRow
          key={arm}
          name={arm}
          className={cn('text-right', DIVIDED, arm === FAILED_ARM && 'text-bad', run?.arm === arm && 'font-semibold')}
        />
      ))}
    </Dock>
  )
}
