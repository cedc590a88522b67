import type { NewAddress } from '@skein/server/bundle'
import { DoneDialog } from '../../ui/done-dialog.tsx'
import { CodeBlock } from '../../ui/index.ts'
import { titleOf } from './bundle-items.tsx'

/** The addresses and secrets that an import has just made. */
export function NewAddressesDialog({ addresses, onClose }: { addresses: NewAddress[]; onClose(): void }) {
  const hasSecrets = addresses.some(({ secret }) => secret)
  return (
    <DoneDialog
      title="Copy the new addresses"
      description={`These triggers have addresses of their own here.${hasSecrets ? ' Their signing secrets are not shown again.' : ''}`}
      onClose={onClose}
    >
      {addresses.map(({ agent, name, path, url, secret }) => (
        <section key={path} className="grid gap-1.5">
          <h3 className="font-medium">{titleOf({ kind: 'trigger', agent, name })}</h3>
          <p className="text-soft">Address</p>
          <CodeBlock label={`Address of ${name}`} text={url ?? location.origin + path} />
          {secret && (
            <>
              <p className="text-soft">Signing secret</p>
              <CodeBlock label={`Signing secret of ${name}`} text={secret} />
            </>
          )}
        </section>
      ))}
    </DoneDialog>
  )
}
