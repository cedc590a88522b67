import type { RunSummary } from '@skein/engine'
import { Prisma } from '../../generated/client.ts'
import type { Writer } from '../base/writer.ts'
import { announceToTriggers } from '../triggers/announce.ts'

export const WEBHOOK_EVENTS = ['run.succeeded', 'run.failed', 'run.cancelled', 'approval.waiting'] as const
export type WebhookEvent = (typeof WEBHOOK_EVENTS)[number]

/** These concern no run, and go only to an endpoint that names them. */
export const BUDGET_EVENTS = ['budget.warning', 'budget.spent'] as const
export type BudgetEvent = (typeof BUDGET_EVENTS)[number]

/** A root run as a transaction leaves it, with the approvals that it asks for there, at any depth. */
export type RunChange = {
  run: { id: string; orgId: string; test: boolean; triggerId?: string | null; sessionId?: string | null }
  root: Pick<RunSummary, 'agent' | 'status' | 'endedAt'>
  asked: readonly { id: string; askedAt: number }[]
}

export type Announcement = Pick<RunChange['run'], 'orgId' | 'triggerId' | 'sessionId'> & {
  runId: string
  agent: string
  event: WebhookEvent
  subject: string
  at: number
}
type Endpoint = { id: string; orgId: string; agent: string | null; events: WebhookEvent[] }

/**
 * Queues a delivery for each endpoint and trigger that listens to these changes. Whatever ends a root run or stores a
 * pending approval calls this in the same transaction, so that no crash can come between an event and its deliveries.
 */
export async function announce(tx: Writer, changes: readonly RunChange[]): Promise<void> {
  const announcements = changes.flatMap(announcementsOf)
  if (announcements.length === 0) return
  const endpoints = await enabledEndpoints(tx, [...new Set(announcements.map(({ orgId }) => orgId))])
  const deliveries = endpoints.flatMap((endpoint) =>
    announcements
      .filter((announcement) => listensTo(endpoint, announcement))
      .map(({ orgId, subject, event, runId, at }) => ({
        ...{ orgId, endpointId: endpoint.id, subject, event, runId },
        ...{ at, dueAt: at },
      })),
  )
  // A commit whose answer was lost is sent again.
  await tx.insert('WebhookDelivery', deliveries, 'ON CONFLICT DO NOTHING')
  await announceToTriggers(tx, announcements)
}

function announcementsOf({ run, root: { agent, status, endedAt }, asked }: RunChange): Announcement[] {
  if (run.test) return []
  const about = { orgId: run.orgId, runId: run.id, agent, triggerId: run.triggerId, sessionId: run.sessionId }
  const waiting = asked.map(
    ({ id, askedAt }): Announcement => ({ ...about, event: 'approval.waiting', subject: id, at: askedAt }),
  )
  const event = WEBHOOK_EVENTS.find((name) => name === `run.${status}`)
  return event && endedAt !== null ? [...waiting, { ...about, event, subject: run.id, at: endedAt }] : waiting
}

const listensTo = (endpoint: Endpoint, { orgId, agent, event }: Announcement) =>
  endpoint.orgId === orgId && (endpoint.agent === null || endpoint.agent === agent) && endpoint.events.includes(event)

/** Read in each transaction and never cached, since another process may have added one just now. */
async function enabledEndpoints(tx: Writer, orgIds: string[]): Promise<Endpoint[]> {
  // The lock passes over an endpoint that is being deleted, whose foreign key would fail the run's commit.
  const lock = tx.dialect === 'postgresql' ? Prisma.sql`FOR KEY SHARE` : Prisma.empty
  const rows = await tx.query<Omit<Endpoint, 'events'> & { events: string }>(Prisma.sql`
    SELECT "id", "orgId", "agent", "events" FROM "WebhookEndpoint"
    WHERE "orgId" IN (${Prisma.join(orgIds)}) AND "enabled" ${lock}`)
  return rows.map((row) => ({ ...row, events: JSON.parse(row.events) }))
}
