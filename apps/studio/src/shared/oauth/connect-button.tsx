import { LogIn } from 'lucide-react'
import { useState } from 'react'
import { lacks } from '../../api/rights.ts'
import { client } from '../../api/trpc.ts'
import { Button, type ButtonProps, toastError } from '../../ui/index.ts'
import { type ClientSettings, ConnectDialog } from './connect-dialog.tsx'

/** What is known of a provider before anyone has typed. `scope` is what is chosen at first. */
export type KnownProvider = Omit<ClientSettings, 'clientId' | 'clientSecret'> & {
  /** Those to choose from, each with what it is for. */
  scopes?: Record<string, string>
}

type Props = Omit<ButtonProps, 'name' | 'onClick'> & {
  /** Suggested for the secret. If an OAuth secret has that name, the form starts from its settings. */
  name?: string
  known?: KnownProvider
  onConnected?(name: string): unknown
}

/** Runs OAuth's consent in a window of its own, so that the page around it keeps what was typed. */
export function ConnectButton({ name = '', known = {}, onConnected, children = 'Connect', ...button }: Props) {
  const [settings, setSettings] = useState<ClientSettings>()

  async function open() {
    const stored = name ? await client.oauth.settings.query({ name }) : null
    // Only a secret that was connected knows where the consent screen is.
    setSettings(stored?.issuer || stored?.authorizationUrl ? stored : { ...known, ...stored })
  }

  return (
    <>
      <Button
        icon={LogIn}
        {...button}
        disabled={lacks('secrets:manage') || button.disabled}
        onClick={() => open().catch(toastError)}
      >
        {children}
      </Button>
      {settings && (
        <ConnectDialog
          name={name}
          settings={settings}
          scopes={known.scopes}
          onConnected={onConnected}
          onClose={() => setSettings(undefined)}
        />
      )}
    </>
  )
}
