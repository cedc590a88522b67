import type { ReactNode } from 'react'
import { DoneDialog } from '../../ui/done-dialog.tsx'
import { CodeBlock } from '../../ui/index.ts'

/** An incoming webhook has an address to hand over too. */
export type RevealedSecret = { secret: string; url?: string }

type Props = RevealedSecret & {
  /** What to do with it, where that is not to hand it over. */
  advice?: string
  children?: ReactNode
  onClose(): void
}

export function SigningSecretDialog({ secret, url, advice, children, onClose }: Props) {
  const handOver = `Give it to the ${url ? 'sender, with the address' : 'receiver, to check signatures with'}.`
  return (
    <DoneDialog
      title="Copy the signing secret"
      description={`${advice ?? handOver} It is not shown again.`}
      onClose={onClose}
    >
      <CodeBlock label="Signing secret" text={secret} />
      {url && <CodeBlock label="Address" text={url} />}
      {children}
    </DoneDialog>
  )
}
