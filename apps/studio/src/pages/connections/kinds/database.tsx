import { useState } from 'react'
import { Checkbox } from '../../../ui/index.ts'
import { SettingField } from '../fields/setting-input.tsx'
import { type KindDialogProps, SettingsDialog, saveSettings } from '../settings-dialog.tsx'

const DATABASES = {
  postgres: { title: 'Add a PostgreSQL database', example: 'postgres://user:password@db.example.com:5432/shop' },
  mysql: { title: 'Add a MySQL database', example: 'mysql://user:password@db.example.com:3306/shop' },
}

export function DatabaseDialog(props: KindDialogProps<keyof typeof DATABASES>) {
  const { kind, saved } = props
  const [url, setUrl] = useState(saved?.settings.url ?? '')
  const [readOnly, setReadOnly] = useState(saved?.settings.readOnly ?? false)
  return (
    <SettingsDialog
      {...props}
      title={DATABASES[kind].title}
      exampleName="shop"
      settings={{ kind, url: url.trim(), readOnly }}
      addressField="url"
      gap={!url.trim() && "Give the database's address"}
      save={saveSettings}
    >
      <SettingField
        field="url"
        label="Address"
        hint="A secret can stand for the password, or for all of it. A typed password is not shown again."
        placeholder={DATABASES[kind].example}
        value={url}
        onChange={setUrl}
      />
      <Checkbox
        label="Read-only"
        hint="The database refuses any statement that writes."
        checked={readOnly}
        onChange={setReadOnly}
      />
    </SettingsDialog>
  )
}
