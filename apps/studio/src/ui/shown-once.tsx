import type { ReactNode } from 'react'
import { DoneDialog } from './done-dialog.tsx'
import { CodeBlock } from './index.ts'

type Props = { title: string; description: string; label: string; text: string; onClose(): void; children?: ReactNode }

/** For a key or a link of which the server keeps only a hash. */
export function ShownOnceDialog({ label, text, children, ...dialog }: Props) {
  return (
    <DoneDialog {...dialog} size="lg">
      {children}
      <CodeBlock label={label} text={text} />
    </DoneDialog>
  )
}
