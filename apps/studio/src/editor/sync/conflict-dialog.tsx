import { documentToYaml, stringifyJson } from '@skein/flow'
import { type Conflict, type ConflictChoices, HELD_BY, type Side } from '@skein/flow/merge'
import { settingInWords } from '@skein/flow/wording'
import { useState } from 'react'
import { Button, cn, Dialog } from '../../ui/index.ts'
import { describeConflict } from '../draft/describe-conflict.ts'
import { useSaving } from '../draft/saving.ts'

function linesOf(conflict: Conflict, side: Side): string[] {
  const [part, , ...within] = conflict.path
  if (part === 'steps' && within[0] === HELD_BY) return [`In ${conflict[side] ?? 'no group'}`]
  const value = (part === 'steps' && settingInWords(within, conflict[side])) || conflict[side]
  if (value === undefined) return []
  return (typeof value === 'string' && value !== '' ? value : documentToYaml(value)).trimEnd().split('\n')
}

type VersionProps = { conflict: Conflict; side: Side; label: string; chosen: boolean; onChoose(): void }

function Version({ conflict, side, label, chosen, onChoose }: VersionProps) {
  const lines = linesOf(conflict, side)
  const others = new Set(linesOf(conflict, side === 'mine' ? 'theirs' : 'mine'))
  return (
    <label className={cn('min-w-0 cursor-pointer rounded-lg border', chosen && 'border-accent ring-3 ring-accent/15')}>
      <span className="flex items-center gap-2 border-b px-3 py-2 font-medium">
        <input
          type="radio"
          name={conflict.key}
          aria-label={label}
          checked={chosen}
          onChange={onChoose}
          className="accent-accent"
        />
        {label}
      </span>
      <pre className="wrap-anywhere whitespace-pre-wrap py-2 leading-5">
        {lines.length === 0 && <span className="px-3 font-sans text-soft">Removed</span>}
        {lines.map((line, i) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: lines have no identity but their place
          <span key={i} className={cn('block px-3', !others.has(line) && 'bg-warn-tint')}>
            {line || ' '}
          </span>
        ))}
      </pre>
    </label>
  )
}

type ChooserProps = {
  title?: string
  conflicts: Conflict[]
  labels: Record<Side, string>
  onResolve(choices: ConflictChoices): void
  onClose?(): void
}

/** Other conflicts make another dialog, so that no choice is made for a version that the person has not seen. */
export const ConflictChooser = (props: ChooserProps) => <Chooser key={stringifyJson(props.conflicts)} {...props} />

function Chooser({
  title = 'This draft was also changed elsewhere',
  conflicts,
  labels,
  onResolve,
  onClose,
}: ChooserProps) {
  const [choices, setChoices] = useState<ConflictChoices>({})
  const undecided = conflicts.some(({ key }) => !choices[key])
  return (
    <Dialog
      size="lg"
      title={title}
      description="All other changes from both sides are kept. Choose a version of each of these."
      onClose={onClose}
      onSubmit={() => !undecided && onResolve(choices)}
      footer={
        <Button type="submit" variant="primary" disabled={undecided && 'Choose a version of each first'}>
          Keep these
        </Button>
      }
    >
      {conflicts.map((conflict) => (
        <fieldset key={conflict.key} className="min-w-0">
          <legend className="wrap-anywhere mb-1.5 font-medium">{describeConflict(conflict)}</legend>
          <div className="grid grid-cols-2 gap-3">
            {(['mine', 'theirs'] as const).map((side) => (
              <Version
                key={side}
                {...{ conflict, side }}
                label={labels[side]}
                chosen={choices[conflict.key] === side}
                onChoose={() => setChoices({ ...choices, [conflict.key]: side })}
              />
            ))}
          </div>
        </fieldset>
      ))}
    </Dialog>
  )
}

export function ConflictDialog() {
  const { sync, status } = useSaving()
  if (status.state !== 'conflict') return null
  return (
    <ConflictChooser
      labels={{ mine: 'This tab', theirs: 'Saved elsewhere' }}
      conflicts={status.conflicts}
      onResolve={(choices) => sync?.resolve(choices)}
    />
  )
}
