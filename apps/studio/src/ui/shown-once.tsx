import type { ReactNode } from 'react'
import { Button, CodeBlock, Dialog } from './index.ts'

type Props = { title: string; description: string; label: string; text: string; onClose(): void; children?: ReactNode }

/** For a key or a link of which the server keeps only a hash. */
export function ShownOnceDialog({ label, text, children, ...dialog }: Props) {
  const done = (
    <Button type="submit" variant="primary">
      Done
    </Button>
  )
  return (
    <Dialog {...dialog} size="lg" onSubmit={dialog.onClose} footer={done}>
      {children}
      <CodeBlock label={label} text={text} />
    </Dialog>
  )
}
