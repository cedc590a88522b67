import { dueSchedules, type Firing, TriggerRepository, type TriggerRow } from '@skein/store/triggers'
import { fixCallTree } from '../agents/call-tree.ts'
import { type App, perApp } from '../base/app.ts'
import { ApiError } from '../base/errors.ts'
import { Loop } from '../base/loop.ts'
import { orgById } from '../orgs/service.ts'
import { recordOf } from '../runs/read.ts'
import { startRun } from '../runs/start.ts'
import { nextTimes } from './cron.ts'
import { scheduledInput } from './names.ts'
import { settingsOf } from './schemas.ts'
import { contextOf } from './service.ts'

const LOOK_EVERY_MS = 1000
const AT_ONCE = 50

/**
 * The run is stored first, under a key made of its time, and the schedule moves on afterwards. So after a crash in
 * between, or beside another server, the same time finds the same run.
 */
async function fire(app: App, schedule: TriggerRow): Promise<void> {
  const { id, agent, nextAt } = schedule
  const settings = settingsOf(schedule)
  if (settings.kind !== 'schedule' || nextAt === null) return
  const org = await orgById(app, schedule.orgId)
  let firing: Firing
  let firedAt = Date.now()
  try {
    const idempotency = { key: `${id}/${nextAt}`, bodyHash: '' }
    const tree = await fixCallTree(org, { agent })
    const input = scheduledInput(settings.input, tree.agent.document)
    const call = { trigger: schedule, tree, input, ...contextOf(org, schedule) }
    firing = { runId: (await startRun(org, { agent, source: 'trigger', idempotency, ...call })).id }
    // One run stands for every time up to its start, and for none after.
    firedAt = (await recordOf(org, firing.runId)).startedAt
  } catch (error) {
    // The server is stopping or the database has failed, so the time stays due.
    if (!(error instanceof ApiError) || error.status === 503) throw error
    firing = { error: error.inWords }
    app.log.warn({ org: org.slug, agent, trigger: schedule.name, code: error.code }, 'A schedule started no run')
  }
  const [next = null] = await nextTimes(settings, Math.max(firedAt, nextAt), 1)
  await new TriggerRepository(org.db).advance(schedule, next, firing)
}

async function fireDue(app: App): Promise<void> {
  const due = await dueSchedules(app.unbound, AT_ONCE)
  await app.peers.catchUp()
  const results = await Promise.allSettled(due.map((schedule) => fire(app, schedule)))
  const failure = results.find((result) => result.status === 'rejected')
  if (failure && !(failure.reason instanceof ApiError)) throw failure.reason
  if (!failure && due.length === AT_ONCE) scheduler(app).hurry()
}

export const scheduler: (app: App) => Loop = perApp(
  (app) =>
    new Loop(app, 'Firing schedules', LOOK_EVERY_MS, async () => {
      // The lock only spares the servers a race that the keys would settle anyway.
      if ((await dueSchedules(app.unbound, 1)).length > 0) await app.peers.ifFree('schedules', () => fireDue(app))
    }),
)
