import { Button, CodeBlock, Dialog } from './index.ts'

type Props = { title: string; description: string; label: string; text: string; onClose(): void }

/** For a key or a link of which the server keeps only a hash. */
export function ShownOnceDialog({ label, text, ...dialog }: Props) {
  const done = (
    <Button type="submit" variant="primary">
      Done
    </Button>
  )
  return (
    <Dialog {...dialog} size="lg" onSubmit={dialog.onClose} footer={done}>
      <CodeBlock label={label} text={text} />
    </Dialog>
  )
}
