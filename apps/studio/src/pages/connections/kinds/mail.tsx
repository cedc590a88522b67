import { useState } from 'react'
import { SettingField } from '../fields/setting-input.tsx'
import { type KindDialogProps, SettingsDialog, saveSettings } from '../settings-dialog.tsx'

/** The organization's own mail takes no secret, since a step can read one. */
export function MailDialog({ isOwnMail, ...props }: KindDialogProps<'smtp'> & { isOwnMail?: boolean }) {
  const [url, setUrl] = useState(props.saved?.settings.url ?? '')
  const [from, setFrom] = useState(props.saved?.settings.from ?? '')
  const login = isOwnMail
    ? 'Type a login that agents do not use, with %40 for @. It is stored encrypted.'
    : 'A secret can stand for the password.'
  return (
    <SettingsDialog
      {...props}
      title="Add a mail server"
      exampleName={isOwnMail ? 'invitations' : 'mail'}
      settings={{ kind: props.kind, url: url.trim(), from: from.trim() }}
      addressField="url"
      gap={(!url.trim() && "Give the server's address") || (!from.trim() && 'Say whom the mail is from')}
      save={saveSettings}
    >
      <SettingField
        field="url"
        label="Address"
        hint={`smtps:// for port 465, and smtp:// for port 587. ${login}`}
        placeholder="smtps://user:password@smtp.example.com"
        takesSecrets={!isOwnMail}
        value={url}
        onChange={setUrl}
      />
      <SettingField
        field="from"
        label="From"
        hint="The sender of every mail."
        placeholder="Shop <shop@example.com>"
        takesSecrets={false}
        value={from}
        onChange={setFrom}
      />
    </SettingsDialog>
  )
}
