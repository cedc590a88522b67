import { useMutation } from '@tanstack/react-query'
import type { KeyboardEvent } from 'react'
import { errorDataOf } from '../../../api/errors.ts'
import { Button, DropZone, messageOf, Notice, plural } from '../../../ui/index.ts'
import { SettingField } from '../fields/setting-input.tsx'
import type { Description } from './description.ts'

/** The reading of a file or an address. Only the newest counts, however the answers arrive. */
export function useReading(onRead: (description: Description) => void) {
  const { mutate, isPending, error, variables } = useMutation({
    mutationFn: ({ read }: { from: string; read(): Promise<Description> }) => read(),
  })
  const start = (from: string, read: () => Promise<Description>) => mutate({ from, read }, { onSuccess: onRead })
  return { start, isPending, error, from: variables?.from }
}

type Props = {
  description: Description | undefined
  reading: ReturnType<typeof useReading>
  url: string
  /** Where calls would go. */
  server: string | undefined
  onUrlChange(url: string): void
  readUrl(): Promise<Description>
  readFile(file: File): Promise<Description>
}

function causeOf(error: unknown): string {
  const [only, ...more] = errorDataOf(error)?.problems ?? []
  return only && more.length === 0 && /document(Url)?$/.test(only.field ?? '') ? only.message : messageOf(error)
}

export function DescriptionField({ description, reading, url, server, onUrlChange, readUrl, readFile }: Props) {
  const address = url.trim()
  const isUnread = address !== '' && address !== description?.url
  const read = () => reading.start(address, readUrl)

  function readOnEnter(event: KeyboardEvent) {
    if (event.key !== 'Enter' || !isUnread) return
    event.preventDefault()
    read()
  }

  return (
    <>
      <SettingField
        field="documentUrl"
        label="Address of the description"
        placeholder="https://example.com/openapi.json"
        takesSecrets={false}
        value={url}
        onChange={onUrlChange}
        onKeyDown={readOnEnter}
        button={
          <Button
            className="h-8"
            variant={isUnread ? 'primary' : 'secondary'}
            disabled={!address && 'Give an address first'}
            loading={reading.isPending && reading.from === address}
            onClick={read}
          >
            {address && !isUnread ? 'Read again' : 'Read'}
          </Button>
        }
      />
      <DropZone
        label="File of the description"
        status={reading.isPending ? `Reading ${reading.from}…` : (description?.fileName ?? 'Or drop a file here')}
        hint="OpenAPI 3 or Swagger 2, as JSON or YAML"
        accept=".json,.yaml,.yml"
        onFiles={([file]) => reading.start(file.name, () => readFile(file))}
      />
      {reading.error && (
        <Notice tone="bad" title={`${reading.from} could not be read`}>
          {causeOf(reading.error)}
        </Notice>
      )}
      {description && (
        <Notice tone="accent" title={description.about.title || 'An API without a title'}>
          {plural(description.operations, 'operation')}
          {server ? ` at ${server}` : '. It names no server.'}
        </Notice>
      )}
      {description?.warnings.map((warning) => (
        <Notice key={warning} tone="warn">
          {warning}
        </Notice>
      ))}
    </>
  )
}
