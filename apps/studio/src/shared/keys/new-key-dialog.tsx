import { useState } from 'react'
import type { Right } from '../../api/rights.ts'
import { client } from '../../api/trpc.ts'
import { Choices, ConfirmDialog, DAY, Field, Input, Select } from '../../ui/index.ts'
import { useAgents } from '../agents/queries.ts'
import { AGENT_RIGHTS, labelOf, RIGHTS } from './rights.ts'

const LIFETIMES = [
  { value: 0, label: 'Never' },
  { value: 30, label: 'In 30 days' },
  { value: 90, label: 'In 90 days' },
  { value: 365, label: 'In a year' },
]

const ACCESS = [
  { value: 'run', label: 'Run agents and read runs' },
  { value: 'build', label: 'Build and test drafts' },
  { value: 'all', label: 'Everything' },
  { value: 'chosen', label: 'Chosen rights' },
] as const

const REACH = [
  { value: 'all', label: 'All, and those made later' },
  { value: 'chosen', label: 'Chosen agents' },
] as const

const RUN_RIGHTS: Right[] = ['runs:execute', 'runs:read']
const BUILD_RIGHTS: Right[] = ['agents:read', 'runs:read', 'drafts:write', 'drafts:test']
const BUILD_HINT = 'It reads agents and runs, and edits and tests drafts. It cannot deploy, or decide an approval.'

type Access = (typeof ACCESS)[number]['value']
type Props = { suggested?: { name: string; access: Access }; onCreated(key: string): void; onClose(): void }

export function NewKeyDialog({ suggested, onCreated, onClose }: Props) {
  const [name, setName] = useState(suggested?.name ?? '')
  const [access, setAccess] = useState<Access>(suggested?.access ?? 'run')
  const [chosen, setChosen] = useState(RUN_RIGHTS)
  const [agents, setAgents] = useState<string[]>()
  const [days, setDays] = useState(0)
  const [rate, setRate] = useState('')
  const slugs = useAgents().data?.map(({ slug }) => slug) ?? []
  const offered = agents ? AGENT_RIGHTS : RIGHTS
  const rights = {
    run: RUN_RIGHTS,
    build: BUILD_RIGHTS,
    all: undefined,
    chosen: chosen.filter((right) => offered.includes(right)),
  }[access]

  async function create() {
    const expiresAt = days ? new Date(Date.now() + days * DAY).toISOString() : undefined
    const perMinute = rate ? Number(rate) : undefined
    onCreated((await client.keys.create.mutate({ name, rights, agents, perMinute, expiresAt })).key)
  }

  const reason =
    (!name.trim() && 'Give the key a name') ||
    (rights?.length === 0 && 'Choose a right') ||
    (agents?.length === 0 && 'Choose an agent')
  return (
    <ConfirmDialog title="New API key" confirmLabel="Create key" disabled={reason} onConfirm={create} onClose={onClose}>
      <Field label="Name" hint="Say where it will be used.">
        <Input maxLength={100} value={name} onChange={(event) => setName(event.target.value)} />
      </Field>
      <Field label="Rights" hint={access === 'build' && BUILD_HINT}>
        <Select value={access} onChange={setAccess} options={ACCESS} />
      </Field>
      {access === 'chosen' && <Choices all={offered} chosen={chosen} onChange={setChosen} label={labelOf} />}
      <Field label="Agents" hint={agents && 'Their sub-agents still run as part of them.'}>
        <Select
          value={agents ? 'chosen' : 'all'}
          onChange={(reach) => setAgents(reach === 'chosen' ? [] : undefined)}
          options={REACH}
        />
      </Field>
      {agents && <Choices all={slugs} chosen={agents} onChange={setAgents} label={(slug) => slug} />}
      <div className="grid grid-cols-2 gap-3">
        <Field label="Expires">
          <Select value={days} onChange={setDays} options={LIFETIMES} />
        </Field>
        <Field label="Requests a minute">
          <Input
            type="number"
            min={1}
            max={1_000_000}
            placeholder="No limit"
            value={rate}
            onChange={(event) => setRate(event.target.value)}
          />
        </Field>
      </div>
    </ConfirmDialog>
  )
}
