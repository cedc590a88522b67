import { documentToYaml, type Json, stringifyJson } from '@skein/flow'
import type { Conflict, Side } from '@skein/flow/refactor'
import { useState } from 'react'
import { Button, cn, Dialog } from '../../ui/index.ts'
import { useSaving } from '../saving.ts'
import type { Choices } from './merge-drafts.ts'

const PARTS = { steps: 'Step', inputs: 'Input', outputs: 'Output', settings: 'The agent’s' }
const SIDES = { mine: 'This tab', theirs: 'Saved elsewhere' }

const linesOf = (value: Json | undefined) => (value === undefined ? [] : documentToYaml(value).trimEnd().split('\n'))

type VersionProps = { conflict: Conflict; side: Side; chosen: boolean; onChoose(): void }

function Version({ conflict, side, chosen, onChoose }: VersionProps) {
  const lines = linesOf(conflict[side])
  const others = new Set(linesOf(conflict[side === 'mine' ? 'theirs' : 'mine']))
  return (
    <label className={cn('min-w-0 cursor-pointer rounded-lg border', chosen && 'border-accent ring-3 ring-accent/15')}>
      <span className="flex items-center gap-2 border-b px-3 py-2 font-medium">
        <input
          type="radio"
          name={conflict.key}
          aria-label={SIDES[side]}
          checked={chosen}
          onChange={onChoose}
          className="accent-accent"
        />
        {SIDES[side]}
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

function Chooser({ conflicts, onResolve }: { conflicts: Conflict[]; onResolve(choices: Choices): void }) {
  const [choices, setChoices] = useState<Choices>({})
  const undecided = conflicts.some(({ key }) => !choices[key])
  return (
    <Dialog
      size="lg"
      title="This draft was also changed elsewhere"
      description="All other changes from both sides are kept. Choose a version of each of these."
      onSubmit={() => !undecided && onResolve(choices)}
      footer={
        <Button type="submit" variant="primary" disabled={undecided && 'Choose a version of each first'}>
          Keep these
        </Button>
      }
    >
      {conflicts.map((conflict) => (
        <fieldset key={conflict.key} className="min-w-0">
          <legend className="mb-1.5 text-soft">
            {PARTS[conflict.part]} <b className="font-semibold text-ink">{conflict.name}</b>
          </legend>
          <div className="grid grid-cols-2 gap-3">
            {(['mine', 'theirs'] as const).map((side) => (
              <Version
                key={side}
                {...{ conflict, side }}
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
    <Chooser
      key={stringifyJson(status.conflicts)}
      conflicts={status.conflicts}
      onResolve={(choices) => sync?.resolve(choices)}
    />
  )
}
