import { Button, CodeBlock, Dialog } from '../../ui/index.ts'

/** An incoming webhook has an address to hand over too. */
export type RevealedSecret = { secret: string; url?: string }

export function SigningSecretDialog({ secret, url, onClose }: RevealedSecret & { onClose(): void }) {
  return (
    <Dialog
      title="Copy the signing secret"
      description={`Give it to the ${url ? 'sender, with the address' : 'receiver, to check signatures with'}. It is not shown again.`}
      onClose={onClose}
      onSubmit={onClose}
      footer={
        <Button type="submit" variant="primary">
          Done
        </Button>
      }
    >
      <CodeBlock label="Signing secret" text={secret} />
      {url && <CodeBlock label="Address" text={url} />}
    </Dialog>
  )
}
