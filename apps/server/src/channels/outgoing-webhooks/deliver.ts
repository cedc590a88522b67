import { CallError } from '@skein/engine'
import { stringifyJson } from '@skein/flow'
import { hashOfText } from '@skein/store/agents'
import { findApproval } from '@skein/store/approvals'
import { findBudgetNotice } from '@skein/store/budget'
import { findRun } from '@skein/store/runs'
import { type DeliveryRow, EndpointRepository, type EndpointRow, type TryResult } from '@skein/store/webhooks'
import { ApiError } from '../../platform/errors.ts'
import { signedHeaders } from '../../platform/webhook-signatures.ts'
import { isoTime } from '../../platform/wire.ts'
import { approvalView } from '../../runs/approvals/service.ts'
import type { Org } from '../../runs/context.ts'
import { viewOf } from '../../runs/records/read.ts'
import { publicRun } from '../rest/shapes.ts'
import { isBudgetEvent } from './schemas.ts'

export const TIMEOUT_MS = 20_000

const HOUR_S = 3600
/** Ten tries over about three days. */
const WAITS_S = [5, 300, 1800, ...[2, 5, 10, 14, 20, 24].map((hours) => hours * HOUR_S)]
const JITTER = 0.1

/** Read at each try rather than stored twice. Neither an ended run nor an approval's question ever changes. */
async function dataOf(org: Org, { event, subject }: DeliveryRow): Promise<object | undefined> {
  if (event === 'test') return {}
  if (isBudgetEvent(event)) return findBudgetNotice(org.db, subject)
  if (event !== 'approval.waiting') {
    const run = await findRun(org.db, subject)
    return run && publicRun(await viewOf(org, run))
  }
  const approval = await findApproval(org.db, subject)
  if (!approval) return undefined
  const { id, runId, agent, path, message, data, expiresAt } = await approvalView(org, approval)
  return { id, runId, agent, path, message, data, expiresAt }
}

function retry({ tries }: DeliveryRow, outcome: string, retryAfter = ''): TryResult {
  const waitS = WAITS_S[tries - 1]
  if (waitS === undefined) return { status: 'failed', dueAt: null, outcome }
  const askedS = Number(retryAfter) || (Date.parse(retryAfter) - Date.now()) / 1000 || 0
  const ms = Math.max(waitS * (1 + Math.random() * JITTER), Math.min(askedS, 24 * HOUR_S)) * 1000
  return { status: 'pending', dueAt: Date.now() + Math.round(ms), outcome }
}

/** One try. */
export async function deliver(
  org: Org,
  endpoint: EndpointRow,
  delivery: DeliveryRow,
  stopping: AbortSignal,
): Promise<TryResult> {
  const { cipher } = org.app
  const data = await dataOf(org, delivery)
  if (!data) return { status: 'failed', dueAt: null, outcome: 'The run has been deleted' }
  const body = stringifyJson({ type: delivery.event, timestamp: isoTime(delivery.at), data })
  const id = `msg_${hashOfText(`${endpoint.id} ${delivery.subject}`)}`
  const timeout = AbortSignal.timeout(TIMEOUT_MS)
  try {
    const { status, headers } = await org.app.connectors.http.post(cipher.decrypt(endpoint.sealedUrl), {
      headers: {
        'content-type': 'application/json',
        ...signedHeaders(cipher.decrypt(endpoint.sealedSecret), id, body),
      },
      body,
      signal: AbortSignal.any([timeout, stopping]),
      mostBytes: 0,
    })
    if (status < 300) return { status: 'delivered', dueAt: null, outcome: `HTTP ${status}` }
    if (status < 400) return retry(delivery, `HTTP ${status}, a redirect, which is not followed`)
    if (status !== 410) return retry(delivery, `HTTP ${status}`, headers['retry-after'])
    await new EndpointRepository(org.db).pause(endpoint.id)
    return { status: 'failed', dueAt: null, outcome: 'HTTP 410, so the webhook was paused' }
  } catch (error) {
    if (stopping.aborted || !(error instanceof CallError || error instanceof ApiError)) throw error
    return retry(delivery, timeout.aborted ? `No answer in ${TIMEOUT_MS / 1000} s` : error.message)
  }
}
