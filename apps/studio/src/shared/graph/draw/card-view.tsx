import { FAILED_ARM } from '@skein/flow'
import type { ReactNode } from 'react'
import { cn } from '../../../ui/index.ts'
import { KindIcon } from '../../kinds/kind-icon.tsx'
import type { Chip } from '../../kinds/summary.ts'
import type { StepRun } from '../../trace/step-runs.ts'
import { type Card, isEnd } from '../model/card.ts'
import { CHIP, conditionHeight, FIELD, HEADER, NOTE_LINE, noteLines, PADDING } from '../model/geometry.ts'
import { ConditionLine, DIVIDED, Line, type Lit, LoopLine, litClass, runInWords } from './card-lines.tsx'

type Props = {
  card: Card
  run?: StepRun
  badge?: ReactNode
  /** At the end of the first row. */
  action?: ReactNode
  lit?: Lit
  selected?: boolean
  className?: string
  onOpen?(agent: string): void
  children?: ReactNode
}

const PADDED = { paddingBlock: PADDING }

export function CardView({ card, run, badge, action, lit, selected, className, onOpen, children }: Props) {
  const skipped = run?.status === 'skipped'
  return (
    <div
      className={cn(
        'relative rounded-lg bg-panel text-body text-xs shadow-card',
        // The border is an element of its own, so that it takes no room and the ports lie above it.
        'before:pointer-events-none before:absolute before:-inset-px before:rounded-[11px] before:border before:border-line',
        '[:focus-visible>&]:before:border-2 [:focus-visible>&]:before:border-accent',
        card.frame && 'folded-frame',
        skipped && 'bg-canvas text-soft shadow-none before:border-dashed before:border-line-strong',
        className,
        selected && 'before:border-accent ring-4 ring-accent/15',
      )}
    >
      <div className="flex items-center gap-1.75 px-2.25" style={{ height: HEADER }}>
        <KindIcon kind={card.icon} />
        <span title={card.title} className={cn('grow truncate font-semibold text-sm', !skipped && 'text-ink')}>
          {card.title}
        </span>
        {badge}
      </div>
      {card.condition && <ConditionLine condition={card.condition} height={conditionHeight(card)} />}
      {card.rows.map((row, i) => (
        <Line key={row.label} {...row} end={i === 0 && action} />
      ))}
      {card.loop && <LoopLine loop={card.loop} run={run} />}
      {isEnd(card.id) ? <EndFields card={card} lit={lit} /> : <StepFields card={card} lit={lit} />}
      {card.arms.map((arm) => (
        <Line
          key={arm}
          label={arm}
          className={cn(run?.arm === arm && 'font-semibold text-ink', arm === FAILED_ARM && 'text-bad')}
          end={run?.arm === arm && <span className={cn('font-normal', arm !== FAILED_ARM && 'text-ok')}>taken</span>}
        />
      ))}
      {card.chips.length > 0 && <Chips chips={card.chips} onOpen={onOpen} />}
      {card.note && <Note text={card.note} />}
      {run && <RunLine name={card.id} run={run} />}
      {children}
    </div>
  )
}

type FieldsProps = Pick<Props, 'card' | 'lit'>

function EndFields({ card, lit }: FieldsProps) {
  return (
    <>
      {card.outputs.map(({ name, type }) => (
        <Line key={name} label={name} detail={type} />
      ))}
      {card.inputs.map(({ name, type }) => (
        <Line key={name} port={name} label={name} detail={type} className={litClass(lit, name)} />
      ))}
    </>
  )
}

/** Inputs down the left and outputs down the right. */
function StepFields({ card: { inputs, outputs }, lit }: FieldsProps) {
  const rows = Array.from(
    { length: Math.max(inputs.length, outputs.length) },
    (_, i) => [inputs[i], outputs[i]] as const,
  )
  if (rows.length === 0) return null
  return (
    <div className={DIVIDED} style={PADDED}>
      {rows.map(([input, output]) => (
        <div
          key={`${input?.name} ${output?.name}`}
          data-port={input?.name}
          className="flex items-center gap-2 px-2.25"
          style={{ height: FIELD }}
        >
          {input && (
            <span
              title={`${input.name}: ${input.type}`}
              className={cn('truncate text-soft', litClass(lit, input.name))}
            >
              {input.name}
            </span>
          )}
          {output && (
            <span title={`${output.name}: ${output.type}`} className="ml-auto truncate">
              {output.name}
            </span>
          )}
        </div>
      ))}
    </div>
  )
}

function Chips({ chips, onOpen }: { chips: Chip[] } & Pick<Props, 'onOpen'>) {
  const shape = 'flex max-w-full items-center gap-1.5 rounded-md bg-hover py-px pr-2 pl-px'
  return (
    <ul aria-label="Tools" className={cn('px-2', DIVIDED)} style={PADDED}>
      {chips.map(({ label, icon, opens }, i) => {
        const content = (
          <>
            <KindIcon kind={icon} size="sm" />
            <span className="truncate">{label}</span>
          </>
        )
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: two tools may share a name while the step is being edited
          <li key={i} className="flex items-center" style={{ height: CHIP }}>
            {opens && onOpen ? (
              <button
                type="button"
                title={`Open ${opens}`}
                className={cn(shape, 'nodrag hover:bg-tint hover:text-accent')}
                onClick={() => onOpen(opens)}
              >
                {content}
              </button>
            ) : (
              <span className={shape}>{content}</span>
            )}
          </li>
        )
      })}
    </ul>
  )
}

function Note({ text }: { text: string }) {
  const lines = noteLines(text)
  return (
    <div title={text} className="bg-warn-tint px-2.25 text-warn [&:not(:has(+[data-run]))]:rounded-b-lg" style={PADDED}>
      <p
        className="wrap-anywhere line-clamp-1 whitespace-pre-line"
        style={{ height: lines * NOTE_LINE, lineHeight: `${NOTE_LINE}px`, WebkitLineClamp: lines }}
      >
        {text}
      </p>
    </div>
  )
}

function RunLine({ name, run }: { name: string; run: StepRun }) {
  return (
    <div data-run className="tabular-nums">
      <Line {...runInWords(name, run)} className={run.error ? 'text-bad' : 'text-soft'} />
    </div>
  )
}
