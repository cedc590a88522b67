import { useState } from 'react'
import { Checkbox, ConfirmDialog } from '../../ui/index.ts'

type Props = { names: string[]; onUpload(replaced: string[]): void; onClose(): void }

/** Asks, of files whose names the collection already has, which are new versions. */
export function ReplaceDialog({ names, onUpload, onClose }: Props) {
  const [replaced, setReplaced] = useState(names)
  return (
    <ConfirmDialog
      title={
        names.length === 1
          ? 'This collection has a document of that name'
          : 'This collection has documents of these names'
      }
      description="Searches find a replaced document until the new one has been read. If that fails, it stays."
      confirmLabel={replaced.length > 0 ? 'Upload and replace' : 'Upload and keep both'}
      onConfirm={async () => onUpload(replaced)}
      onClose={onClose}
    >
      {names.map((name) => (
        <Checkbox
          key={name}
          label={`Replace ${name}`}
          checked={replaced.includes(name)}
          onChange={(on) => setReplaced(on ? [...replaced, name] : replaced.filter((other) => other !== name))}
        />
      ))}
    </ConfirmDialog>
  )
}
