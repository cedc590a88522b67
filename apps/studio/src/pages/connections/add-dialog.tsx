import type { ReactNode } from 'react'
import { Dialog } from '../../ui/index.ts'
import type { Kind } from './connection.ts'
import { KINDS, KindTile } from './kinds/index.tsx'

import { PRESETS, type Preset } from './presets.ts'

export type Choice = { kind: Kind; preset?: Preset }

export function AddDialog({ onChoose, onClose }: { onChoose(choice: Choice): void; onClose(): void }) {
  return (
    <Dialog size="lg" title="Add a connection" onClose={onClose}>
      <Choices title="Well-known services">
        {PRESETS.map((preset) => (
          <ChoiceButton
            key={preset.name}
            {...preset}
            tile={<Initial of={preset.label} />}
            onClick={() => onChoose({ kind: 'openapi', preset })}
          />
        ))}
      </Choices>
      <Choices title="Any other, by its kind">
        {(Object.keys(KINDS) as Kind[]).map((kind) => (
          <ChoiceButton
            key={kind}
            {...KINDS[kind]}
            tile={<KindTile kind={kind} />}
            onClick={() => onChoose({ kind })}
          />
        ))}
      </Choices>
    </Dialog>
  )
}

function Choices({ title, children }: { title: string; children: ReactNode }) {
  return (
    <fieldset className="min-w-0">
      <legend className="mb-2 font-medium">{title}</legend>
      <div className="grid gap-2 sm:grid-cols-2 md:grid-cols-3">{children}</div>
    </fieldset>
  )
}

function Initial({ of }: { of: string }) {
  return (
    <span
      aria-hidden
      className="grid size-7 shrink-0 place-items-center rounded-[30%] bg-muted font-semibold text-body"
    >
      {of.split(' ').at(-1)?.[0]}
    </span>
  )
}

type ButtonProps = { tile: ReactNode; label: string; purpose: string; onClick(): void }

function ChoiceButton({ tile, label, purpose, onClick }: ButtonProps) {
  return (
    <button type="button" onClick={onClick} className="card flex items-center gap-2.5 p-2.5 text-left hover:bg-hover">
      {tile}
      <span className="min-w-0">
        <span className="block font-medium">{label}</span> <span className="block text-soft text-xs">{purpose}</span>
      </span>
    </button>
  )
}
