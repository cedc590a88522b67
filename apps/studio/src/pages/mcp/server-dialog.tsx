import { useMutation } from '@tanstack/react-query'
import { Plus, X } from 'lucide-react'
import { useState } from 'react'
import { client, type RouterOutputs } from '../../api/trpc.ts'
import { useBasedOn } from '../../api/use-based-on.ts'
import { refusalOf } from '../../shared/connections/refusal.ts'
import { SaveButtons } from '../../shared/connections/save-buttons.tsx'
import { Button, Dialog, Field, IconButton, Input, Notice } from '../../ui/index.ts'

export type McpServer = RouterOutputs['mcp']['list'][number]

/** What the server shows in place of a saved value, and takes back to mean that it stays. */
const HIDDEN = '[hidden]'

/** `savedAs` is the name of the header whose hidden value an empty field keeps. */
type Header = { id: number; name: string; value: string; savedAs?: string }
type Props = { server?: McpServer; takenNames: string[]; onClose(): void }

export function ServerDialog({ server, takenNames, onClose }: Props) {
  const [name, setName] = useState(server?.name ?? '')
  const [url, setUrl] = useState(server?.url ?? '')
  const [headers, setHeaders] = useState(() =>
    Object.entries(server?.headers ?? {}).map(
      ([name, value], id): Header => (value === HIDDEN ? { id, name, value: '', savedAs: name } : { id, name, value }),
    ),
  )
  const isMoved = url.trim() !== server?.url
  const isKept = ({ name, savedAs }: Omit<Header, 'id'>) =>
    !isMoved && name.trim().toLowerCase() === savedAs?.toLowerCase()
  const isLost = (header: Omit<Header, 'id'>) => header.savedAs !== undefined && !header.value && !isKept(header)
  const filled = headers.filter((header) => header.name.trim() || header.value.trim())
  const entries = filled.map((row) => [row.name.trim(), row.value || (isKept(row) ? HIDDEN : '')])
  const config = { url: url.trim(), headers: Object.fromEntries(entries) }
  const saving = useBasedOn(server?.version ?? null)
  const save = useMutation({
    mutationFn: () => saving.send((basedOn) => client.mcp.save.mutate({ name: name.trim(), config, basedOn })),
    onSuccess: onClose,
  })
  const refusal = refusalOf(save.error, ['name', 'url', ...Object.keys(config.headers)])

  const gap =
    (!name.trim() && 'Give the server a name') ||
    (!server && takenNames.includes(name.trim()) && 'Another server has this name') ||
    (!config.url && "Give the server's address") ||
    (filled.some(isLost) && 'Type the value of each header again') ||
    (new Set(filled.map((row) => row.name.trim().toLowerCase())).size < filled.length && 'Two headers have one name')
  const addressHint = url.includes(HIDDEN)
    ? `${HIDDEN} stands for a saved value. To change any of the address, type all of it again.`
    : "The server's Streamable HTTP or SSE endpoint."
  const setHeader = (id: number, changes: Partial<Header>) =>
    setHeaders(headers.map((header) => (header.id === id ? { ...header, ...changes } : header)))

  return (
    <Dialog
      title={server ? `Edit ${server.name}` : 'Add an MCP server'}
      onClose={onClose}
      onSubmit={() => save.mutate()}
      footer={<SaveButtons label={saving.label('Save')} gap={gap} saving={save.isPending} onCancel={onClose} />}
    >
      {!server && (
        <Field label="Name" hint="Model steps name this in their tools." error={refusal.at('name')}>
          <Input value={name} placeholder="tickets" onChange={(event) => setName(event.target.value)} />
        </Field>
      )}
      <Field label="Address" hint={addressHint} error={refusal.at('url')}>
        <Input
          mono
          value={url}
          placeholder="https://example.com/mcp"
          onChange={(event) => setUrl(event.target.value)}
        />
      </Field>
      <fieldset className="flex flex-col items-start gap-2">
        <legend className="font-medium">Headers</legend>
        <p className="text-soft text-xs">
          A value can hold <code>{'<<secret.NAME>>'}</code>, <code>{'<<var.NAME>>'}</code>, or{' '}
          <code>{'<<context.key>>'}</code> from a run's caller. Any other value is not shown again.
        </p>
        {headers.map(({ id, ...header }, i) => (
          <div key={id} className="grid w-full grid-cols-[1fr_2fr_auto] items-center gap-x-2">
            <Input
              mono
              aria-label={`Header ${i + 1} name`}
              placeholder="Authorization"
              value={header.name}
              onChange={(event) => setHeader(id, { name: event.target.value })}
            />
            <Input
              mono
              aria-label={`Header ${i + 1} value`}
              placeholder={isKept(header) ? 'Leave empty to keep the saved value' : 'Bearer <<secret.TOKEN>>'}
              value={header.value}
              onChange={(event) => setHeader(id, { value: event.target.value })}
            />
            <IconButton icon={X} label={`Remove header ${i + 1}`} onClick={() => setHeaders(headers.toSpliced(i, 1))} />
            <p className="col-span-3 mt-1 text-bad text-xs empty:hidden">
              {isLost(header)
                ? 'The saved value is not sent to another address or header, so type it again.'
                : refusal.at(header.name.trim())}
            </p>
          </div>
        ))}
        <Button
          size="sm"
          icon={Plus}
          repeatable
          onClick={() => setHeaders([...headers, { id: (headers.at(-1)?.id ?? 0) + 1, name: '', value: '' }])}
        >
          Add header
        </Button>
      </fieldset>
      {refusal.general && <Notice tone="bad">{refusal.general}</Notice>}
    </Dialog>
  )
}
