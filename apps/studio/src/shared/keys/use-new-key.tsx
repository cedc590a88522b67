import { useState } from 'react'
import { ShownOnceDialog } from '../../ui/shown-once.tsx'
import { NewKeyDialog } from './new-key-dialog.tsx'

/** Render `dialogs`. The key is shown even if the form was closed while it was being made. */
export function useNewKey() {
  const [asking, setAsking] = useState(false)
  const [key, setKey] = useState<string>()
  const dialogs = key ? (
    <ShownOnceDialog
      title="Copy your key now"
      description="Only its hash is stored, so it cannot be shown again."
      label="API key"
      text={key}
      onClose={() => setKey(undefined)}
    />
  ) : (
    asking && <NewKeyDialog onCreated={setKey} onClose={() => setAsking(false)} />
  )
  return { open: () => setAsking(true), dialogs }
}
