import { own } from '@skein/flow'
import { useState } from 'react'
import { client } from '../../../api/trpc.ts'
import { FoldedSettings } from '../fields/folded-settings.tsx'
import { gapInPairs, PairFields, pairsOf, recordOf } from '../fields/pair-fields.tsx'
import { SettingField } from '../fields/setting-input.tsx'
import { type KindDialogProps, SettingsDialog } from '../settings-dialog.tsx'
import { CredentialFields, credentialsFor } from './credential-fields.tsx'
import { type Description, readAddress } from './description.ts'
import { DescriptionField, useReading } from './description-field.tsx'

export function OpenApiDialog(props: KindDialogProps<'openapi'>) {
  const { kind, saved } = props
  const first = saved?.settings
  const [description, setDescription] = useState<Description | undefined>(
    saved && { about: saved.about, operations: saved.operations, url: first?.documentUrl },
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

  const schemes = description?.about.securitySchemes ?? []
  const needsBaseUrl = description !== undefined && !description.about.server
  const withoutCredentials = {
    kind,
    documentUrl: url.trim() || undefined,
    baseUrl: baseUrl.trim() || undefined,
    headers: recordOf(headers),
    query: recordOf(query),
  }
  const { documentUrl } = withoutCredentials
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
      placeholder={description?.about.server ?? 'https://api.example.com/v1'}
      value={baseUrl}
      onChange={setBaseUrl}
    />
  )
  return (
    <SettingsDialog
      {...props}
      title="Add an API"
      exampleName="shop"
      settings={{ ...withoutCredentials, credentials: credentialsFor(schemes, credentials) }}
      addressField="baseUrl"
      gap={gap}
      save={(seen, settings) =>
        client.connections.save.mutate({ ...seen, settings, inspected: description?.id, keepsOperations: true })
      }
    >
      <DescriptionField
        {...{ description, reading, url }}
        onUrlChange={setUrl}
        readUrl={() => readAddress(saved?.name, withoutCredentials)}
      />
      {needsBaseUrl && baseUrlField}
      {schemes.length > 1 && <p className="text-soft">It has several ways to sign in. Fill in those that you use.</p>}
      {description && schemes.length === 0 && (
        <p className="text-soft">The description asks for no credentials. If the API does, add a header below.</p>
      )}
      {schemes.map((scheme) => (
        <CredentialFields
          key={scheme.name}
          scheme={scheme}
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
