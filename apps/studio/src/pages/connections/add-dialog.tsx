import type { ReactNode } from 'react'
import { Dialog } from '../../ui/index.ts'
import type { Kind } from './connection.ts'
import { KINDS, KindTile } from './kinds/index.tsx'

export type Choice = { kind: Kind }

export function AddDialog({ onChoose, onClose }: { onChoose(choice: Choice): void; onClose(): void }) {
  return (
    <Dialog size="lg" title="Add a connection" onClose={onClose}>
      <Choices title="By kind">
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
