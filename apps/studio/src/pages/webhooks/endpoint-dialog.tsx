import { useState } from 'react'
import { client, type RouterOutputs } from '../../api/trpc.ts'
import { useBasedOn } from '../../api/use-based-on.ts'
import { titleOf, useAgents } from '../../shared/agents/queries.ts'
import { useName } from '../../shared/triggers/name-field.tsx'
import type { RevealedSecret } from '../../shared/triggers/signing-secret-dialog.tsx'
import { Checkbox, ConfirmDialog, Field, Input, Select } from '../../ui/index.ts'

export type Endpoint = RouterOutputs['triggers']['outgoing']['list'][number]
type EventType = Endpoint['events'][number]

const EVENTS: Record<EventType, string> = {
  'run.succeeded': 'A run succeeds',
  'run.failed': 'A run fails',
  'run.cancelled': 'A run is cancelled',
  'approval.waiting': 'An approval waits for a person',
  'budget.warning': 'The monthly budget reaches its warning',
  'budget.spent': 'The monthly budget is spent',
}
const EVENT_TYPES = Object.keys(EVENTS) as EventType[]
const RUN_EVENTS = EVENT_TYPES.filter((type) => !type.startsWith('budget.'))

export function describeEvents(events: EventType[]): string {
  if (!RUN_EVENTS.every((type) => events.includes(type))) return events.join(', ')
  return ['All runs and approvals', ...events.filter((type) => !RUN_EVENTS.includes(type))].join(', ')
}

type Props = {
  editing?: Endpoint
  taken: readonly string[]
  onCreated(revealed: RevealedSecret): void
  onClose(): void
}

export function EndpointDialog({ editing, taken, onCreated, onClose }: Props) {
  const named = useName(editing?.name, taken, 'on-call')
  const { send, label } = useBasedOn(editing?.version ?? null)
  const [url, setUrl] = useState(editing?.url ?? '')
  const [chosen, setEvents] = useState(editing?.events ?? RUN_EVENTS)
  const [agent, setAgent] = useState(editing?.agent ?? '')
  const offered = agent ? RUN_EVENTS : EVENT_TYPES
  const events = chosen.filter((type) => offered.includes(type))
  const agents = useAgents().data?.map((one) => ({ value: one.slug, label: titleOf(one) })) ?? []

  async function save() {
    const endpoint = { name: named.name, url, events, agent: agent || null }
    const { secret } = await send((basedOn) => client.triggers.outgoing.put.mutate({ ...endpoint, basedOn }))
    if (secret) onCreated({ secret })
  }

  return (
    <ConfirmDialog
      title={editing ? `Edit ${editing.name}` : 'New webhook'}
      description="Test runs and evaluations send nothing."
      confirmLabel={label('Save', 'Save webhook')}
      disabled={named.problem || (!url && 'Enter its URL') || (events.length === 0 && 'Choose an event')}
      onConfirm={save}
      onClose={onClose}
    >
      {named.field}
      <Field label="URL">
        <Input
          mono
          placeholder="https://example.com/skein"
          value={url}
          onChange={({ target }) => setUrl(target.value.trim())}
        />
      </Field>
      <Field label="For runs of">
        <Select value={agent} onChange={setAgent} options={[{ value: '', label: 'Every agent' }, ...agents]} />
      </Field>
      <fieldset className="flex flex-col gap-1.5">
        <legend className="mb-1.5 font-medium">Send when</legend>
        {offered.map((type) => (
          <Checkbox
            key={type}
            label={EVENTS[type]}
            checked={events.includes(type)}
            onChange={(checked) =>
              setEvents(EVENT_TYPES.filter((one) => (one === type ? checked : events.includes(one))))
            }
          />
        ))}
      </fieldset>
    </ConfirmDialog>
  )
}
