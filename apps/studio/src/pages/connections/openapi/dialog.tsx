import { own } from '@skein/flow'
import { useState } from 'react'
import { useSession } from '../../../api/session.ts'
import { client } from '../../../api/trpc.ts'
import type { SettingsOf } from '../connection.ts'
import { FoldedSettings } from '../fields/folded-settings.tsx'
import { gapInPairs, PairFields, pairsOf, recordOf } from '../fields/pair-fields.tsx'
import { SettingField } from '../fields/setting-input.tsx'
import { PRESETS } from '../presets.ts'
import { type KindDialogProps, SettingsDialog } from '../settings-dialog.tsx'
import { CredentialFields } from './credential-fields.tsx'
import { filledIn, presetOfProvider, schemesToAskFor } from './credentials.ts'
import { type Description, descriptionOf, readAddress, readFile } from './description.ts'
import { DescriptionField, useReading } from './description-field.tsx'
import { SignInNote } from './sign-in-note.tsx'

export function OpenApiDialog(props: KindDialogProps<'openapi'>) {
  const { kind, saved } = props
  const { limits } = useSession()
  const preset = props.preset ?? PRESETS.find(({ documentUrl }) => documentUrl === saved?.settings.documentUrl)
  const first: Partial<SettingsOf<'openapi'>> | undefined = saved?.settings ?? preset
  const [description, setDescription] = useState<Description | undefined>(
    saved && { ...descriptionOf(saved), url: first?.documentUrl },
  )
  const [url, setUrl] = useState(first?.documentUrl ?? '')
  const [baseUrl, setBaseUrl] = useState(first?.baseUrl ?? '')
  const [headers, setHeaders] = useState(() => pairsOf(first?.headers))
  const [query, setQuery] = useState(() => pairsOf(first?.query))
  const [credentials, setCredentials] = useState(first?.credentials ?? {})
  const reading = useReading((read) => {
    setDescription(read)
    if (!read.url) setUrl('')
  })

  const declared = description?.about.securitySchemes ?? []
  const schemes = description ? schemesToAskFor(declared, credentials, preset?.scheme) : []
  const needsBaseUrl = description !== undefined && Boolean(preset?.ownSite || !description.about.server)
  const settings = {
    kind,
    documentUrl: url.trim() || undefined,
    baseUrl: baseUrl.trim() || undefined,
    headers: recordOf(headers),
    query: recordOf(query),
    credentials: filledIn(schemes, credentials),
  }
  const { documentUrl } = settings
  const gap =
    (reading.isPending && 'The description is being read') ||
    (documentUrl && documentUrl !== description?.url && 'Read the description first') ||
    (!description && 'Give the description, by its address or as a file') ||
    (needsBaseUrl && !baseUrl.trim() && 'Give the address of the API') ||
    gapInPairs('headers', headers) ||
    gapInPairs('query', query)

  const baseUrlField = (
    <SettingField
      field="baseUrl"
      label="Address of the API"
      hint={
        needsBaseUrl ? 'Each path of the description follows this.' : "It takes the place of the description's server."
      }
      placeholder={preset?.ownSite ?? description?.about.server ?? 'https://api.example.com/v1'}
      value={baseUrl}
      onChange={setBaseUrl}
    />
  )
  return (
    <SettingsDialog
      {...props}
      title="Add an API"
      exampleName="shop"
      settings={settings}
      addressField="baseUrl"
      gap={gap}
      save={(seen) =>
        client.connections.save.mutate({ ...seen, settings, inspected: description?.id, keepsOperations: true })
      }
    >
      <DescriptionField
        {...{ description, reading, url }}
        server={settings.baseUrl ?? description?.about.server}
        onUrlChange={setUrl}
        readUrl={() => readAddress(saved?.name, settings)}
        readFile={(file) => readFile(saved?.name, file, limits)}
      />
      {needsBaseUrl && baseUrlField}
      {description && (
        <SignInNote
          preset={preset ?? schemes.map(presetOfProvider).find(Boolean)}
          declared={declared.length}
          shown={schemes.length}
        />
      )}
      {schemes.map((scheme) => (
        <CredentialFields
          key={scheme.name}
          {...{ scheme, preset }}
          isOneOfSeveral={schemes.length > 1}
          value={own(credentials, scheme.name)}
          onChange={(value) => setCredentials((others) => ({ ...others, [scheme.name]: value }))}
        />
      ))}
      <FoldedSettings
        title={needsBaseUrl ? 'Headers and query' : 'Address of the API, headers and query'}
        holds={['headers', 'query', ...(needsBaseUrl ? [] : ['baseUrl'])]}
        defaultOpen={Boolean(saved) && (headers.length + query.length > 0 || (!needsBaseUrl && baseUrl !== ''))}
      >
        {!needsBaseUrl && baseUrlField}
        <PairFields place="headers" pairs={headers} onChange={setHeaders} />
        <PairFields place="query" pairs={query} onChange={setQuery} />
      </FoldedSettings>
    </SettingsDialog>
  )
}
