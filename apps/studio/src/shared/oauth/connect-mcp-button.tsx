import { useQuery } from '@tanstack/react-query'
import { LogIn } from 'lucide-react'
import { useState } from 'react'
import { errorDataOf } from '../../api/errors.ts'
import { lacks } from '../../api/rights.ts'
import { client, trpc } from '../../api/trpc.ts'
import { Button, type ButtonProps, Checkbox, Field, Input } from '../../ui/index.ts'
import { bindTo, CredentialFields, RedirectField } from './client-fields.tsx'
import { ConsentDialog } from './consent-dialog.tsx'
import { SecretNameField, useSecretName } from './secret-name.tsx'

type Server = { name: string; headers: Record<string, string> }

/** The secret that its `Authorization` header sends now, if it sends one. */
function secretOf({ headers }: Server): string | undefined {
  const value = Object.entries(headers).find(([header]) => header.toLowerCase() === 'authorization')?.[1]
  return value?.match(/^Bearer <<secret\.(\w+)>>$/)?.[1]
}

/** The secret that Connect made for it. A fixed token may serve others too, so it is not offered for replacing. */
function useConnectedSecret(server: Server) {
  const { data: secrets } = useQuery(trpc.secrets.list.queryOptions(undefined, { enabled: !lacks('secrets:manage') }))
  return secrets?.find(({ name, consent }) => consent && name === secretOf(server))
}

function ConnectMcpDialog({ server, onClose }: { server: Server; onClose(): void }) {
  const connected = useConnectedSecret(server)
  const secret = useSecretName(connected?.name ?? `MCP_${server.name.toUpperCase().replace(/\W/g, '_')}`)
  const [hasClient, setHasClient] = useState(false)
  const [form, setForm] = useState({ clientId: '', clientSecret: '', scope: '' })
  const bound = bindTo(form, setForm)
  const { name, basedOn } = secret

  function start() {
    const entered = hasClient && { clientId: form.clientId, clientSecret: form.clientSecret.trim() || undefined }
    const scope = form.scope.trim() || undefined
    return client.oauth.startMcp.mutate({ server: server.name, name, basedOn, scope, ...entered }).catch((error) => {
      if (errorDataOf(error)?.code === 'client-needed') setHasClient(true)
      throw error
    })
  }

  return (
    <ConsentDialog
      title={`Connect ${server.name}`}
      name={name}
      disabled={secret.problem ?? (hasClient && !form.clientId && 'Enter the client ID')}
      start={start}
      onClose={onClose}
    >
      <SecretNameField {...secret} />
      <Field label="Scope" aside="optional">
        <Input placeholder="What the server asks for" {...bound('scope')} />
      </Field>
      <Checkbox
        label="Use a client that I registered"
        hint="Otherwise Skein registers one, or keeps the one that was entered before."
        checked={hasClient}
        onChange={setHasClient}
      />
      {hasClient && (
        <>
          <RedirectField />
          <CredentialFields bound={bound} />
        </>
      )}
    </ConsentDialog>
  )
}

/** Signs in to a saved, remote MCP server, and sets its `Authorization` header. */
export function ConnectMcpButton({ server, ...button }: Omit<ButtonProps, 'onClick'> & { server: Server }) {
  const [isOpen, setIsOpen] = useState(false)
  const again = useConnectedSecret(server) ? ' again' : ''
  const disabled = lacks('secrets:manage') || lacks('connections:manage')
  return (
    <>
      <Button
        icon={LogIn}
        aria-label={`Connect ${server.name}${again}`}
        {...button}
        disabled={disabled}
        onClick={() => setIsOpen(true)}
      >
        Connect{again}
      </Button>
      {isOpen && <ConnectMcpDialog server={server} onClose={() => setIsOpen(false)} />}
    </>
  )
}
