import type { AgentDocument, Fields } from '@skein/flow'
import { useQuery } from '@tanstack/react-query'
import { useParams } from '@tanstack/react-router'
import { CalendarClock, Plus, Webhook } from 'lucide-react'
import { useState } from 'react'
import { NotDeployed } from '../agents/not-deployed.tsx'
import { client, trpc } from '../api/trpc.ts'
import { useCommands } from '../app/index.ts'
import { lacks } from '../auth/rights.ts'
import { Button, type Column, EmptyState, PageBody, PageSection, QueryState, Table } from '../ui/index.ts'
import { HookDialog } from './hook-dialog.tsx'
import { RowActions } from './row-actions.tsx'
import { ScheduleDialog } from './schedule-dialog.tsx'
import { type Revealed, SigningSecretDialog } from './signing-secret-dialog.tsx'
import type { Hook, Schedule, Trigger } from './trigger.ts'
import { HOOK_COLUMNS, SCHEDULE_COLUMNS } from './trigger-columns.tsx'

/** `editing` is the trigger as it was when its dialog opened. */
type Open = { kind: 'schedule'; editing?: Schedule } | { kind: 'webhook'; editing?: Hook }

export function TriggersPage() {
  const { slug } = useParams({ from: '/agents/$slug' })
  return (
    <QueryState query={useQuery(trpc.agents.get.queryOptions({ slug }))}>
      {({ deployed }) =>
        deployed === null ? (
          <NotDeployed slug={slug} title="Deploy this agent to give it triggers">
            Schedules and webhooks run the deployed revision, and there is none yet.
          </NotDeployed>
        ) : (
          <Deployed slug={slug} revision={deployed} />
        )
      }
    </QueryState>
  )
}

const isInCellWithButton = (target: EventTarget) =>
  target instanceof Element && Boolean(target.closest('td')?.querySelector('button'))

function Deployed({ slug, revision }: { slug: string; revision: number }) {
  const document = useQuery(trpc.agents.revision.queryOptions({ slug, revision }))
  // A new trigger or a longer last run moves the rows below it, and would put another one's switch under the pointer.
  const [isAiming, setAiming] = useState(false)
  const polling = { refetchInterval: !isAiming && 5000, refetchOnWindowFocus: !isAiming }
  const list = useQuery(trpc.triggers.list.queryOptions({ slug }, polling))
  return (
    <div
      className="contents"
      onPointerOver={({ target }) => setAiming(isInCellWithButton(target))}
      onPointerLeave={() => setAiming(false)}
    >
      <QueryState query={document}>
        {(document) => (
          <QueryState query={list}>
            {(triggers) => (
              <Triggers slug={slug} inputs={(document as AgentDocument).inputs ?? {}} triggers={triggers} />
            )}
          </QueryState>
        )}
      </QueryState>
    </div>
  )
}

function Triggers({ slug, inputs, triggers }: { slug: string; inputs: Fields; triggers: Trigger[] }) {
  const [open, setOpen] = useState<Open>()
  const [revealed, setRevealed] = useState<Revealed>()
  const disabled = lacks('agents:deploy')
  const addSchedule = () => setOpen({ kind: 'schedule' })
  const addHook = () => setOpen({ kind: 'webhook' })
  const group = 'Triggers'
  useCommands([
    { id: 'triggers.schedule', title: 'New schedule', group, icon: CalendarClock, disabled, run: addSchedule },
    { id: 'triggers.webhook', title: 'New incoming webhook', group, icon: Webhook, disabled, run: addHook },
  ])

  const schedules = triggers.filter((trigger) => trigger.kind === 'schedule')
  const hooks = triggers.filter((trigger) => trigger.kind === 'webhook')
  const actions: Column<Trigger> = {
    header: 'Actions',
    hideHeader: true,
    className: 'w-32',
    cell(trigger) {
      const { kind, name, enabled, version: basedOn } = trigger
      return (
        <RowActions
          {...{ name, enabled, disabled }}
          warning={kind === 'webhook' ? 'Its address stops working for good. Its runs stay.' : 'Its runs stay.'}
          onEnable={(enabled) => client.triggers.enable.mutate({ slug, name, enabled, basedOn })}
          onEdit={() => setOpen({ kind, editing: trigger } as Open)}
          onDelete={() => client.triggers.delete.mutate({ slug, name, basedOn })}
        />
      )
    },
  }
  const dialog = { slug, inputs, taken: triggers.map(({ name }) => name), onClose: () => setOpen(undefined) }
  return (
    <PageBody>
      <PageSection
        title="Schedules"
        description="Run this agent at set times"
        actions={
          <Button icon={Plus} disabled={disabled} onClick={addSchedule}>
            New schedule
          </Button>
        }
      >
        {schedules.length > 0 ? (
          <Table
            label="Schedules"
            className="many-columns"
            rows={schedules}
            rowKey={({ name }) => name}
            columns={[...SCHEDULE_COLUMNS, actions]}
          />
        ) : (
          <div className="card">
            <EmptyState icon={CalendarClock} title="No schedules yet" className="py-7">
              Add one with a cron expression, a time zone and the input to run with.
            </EmptyState>
          </div>
        )}
      </PageSection>
      <PageSection
        title="Incoming webhooks"
        description="Run it when another service sends a signed event"
        actions={
          <Button icon={Plus} disabled={disabled} onClick={addHook}>
            New incoming webhook
          </Button>
        }
      >
        {hooks.length > 0 ? (
          <Table
            label="Incoming webhooks"
            className="many-columns"
            rows={hooks}
            rowKey={({ name }) => name}
            columns={[...HOOK_COLUMNS, actions]}
          />
        ) : (
          <div className="card">
            <EmptyState icon={Webhook} title="No incoming webhooks yet" className="py-7">
              Add one to get an address and a signing secret for the sender.
            </EmptyState>
          </div>
        )}
      </PageSection>
      {open?.kind === 'schedule' && <ScheduleDialog {...dialog} editing={open.editing} />}
      {open?.kind === 'webhook' && <HookDialog {...dialog} editing={open.editing} onCreated={setRevealed} />}
      {revealed && <SigningSecretDialog {...revealed} onClose={() => setRevealed(undefined)} />}
    </PageBody>
  )
}
