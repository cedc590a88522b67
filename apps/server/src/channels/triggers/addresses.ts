import { hashOfText } from '@skein/store/agents'
import { TriggerRepository, type TriggerRow } from '@skein/store/triggers'
import { ApiError } from '../../platform/errors.ts'
import { firstRunOf } from '../../runs/idempotency.ts'
import type { Org } from '../context.ts'
import type { AddressedTrigger } from './kinds/definition.ts'
import { KIND_NAMES, type KindName, kindOf, settingsOf, type TriggerSettings } from './kinds/index.ts'
import { oncePer, startTriggerRun } from './start-run.ts'

function addressed(org: Org, row: TriggerRow): AddressedTrigger<TriggerSettings> {
  const settings = settingsOf(row)
  const { label } = kindOf(settings)
  return {
    settings,
    enabled: row.enabled,
    secret() {
      if (row.sealedSecret === null) throw new Error(`The ${label} ${row.name} has no secret`)
      return org.app.cipher.decrypt(row.sealedSecret)
    },
    async startRun({ id, readEvent }) {
      const idempotency = id === undefined ? undefined : oncePer(row, hashOfText(id))
      const first = idempotency && (await firstRunOf(org, idempotency))
      if (first) return { runId: first, repeated: true }
      if (!row.enabled) throw new ApiError(409, 'trigger-paused', `This ${label} is paused`)
      const triggers = new TriggerRepository(org.db)
      try {
        const runId = await startTriggerRun(org, row, readEvent?.() ?? {}, idempotency)
        await triggers.record(row, { runId })
        return { runId, repeated: false }
      } catch (error) {
        if (error instanceof ApiError) await triggers.record(row, { error: error.inWords })
        throw error
      }
    },
    countRefusal: (reason) => org.app.webhookRefusals.add(org, row.id, reason),
  }
}

/** A token opens only the routes of its own kind, since another kind may ask less of a sender. */
async function triggerAt(org: Org, kind: KindName, token: string) {
  const row = /^[\w-]+$/.test(token) && (await new TriggerRepository(org.db).find({ token }))
  return row && settingsOf(row).kind === kind ? addressed(org, row) : undefined
}

/** The routes by which the kinds start runs. */
export const addressRoutes = KIND_NAMES.flatMap(
  (kind) => kindOf({ kind }).routes?.((org, token) => triggerAt(org, kind, token)) ?? [],
)
