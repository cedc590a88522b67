import { addCounts, type Counts, countsOfCall, NO_COUNTS, type Usage, type UsageCount } from '@skein/engine'
import type { OrgDb } from '../base/handles.ts'
import { newId } from '../base/ids.ts'
import { writerOn } from '../base/insert-rows.ts'
import type { Writer } from '../base/writer.ts'
import { type RunIdentity, starterOf } from '../runs/lease.ts'

export const HOUR_MS = 3_600_000
export const startOfHour = (at: number) => Math.floor(at / HOUR_MS) * HOUR_MS

export const COUNT_COLUMNS = Object.keys(NO_COUNTS) as (keyof Counts)[]

type Place = { orgId: string; at: number; agent: string; step: string; model: string; starter: string; test: boolean }
type Entry = { id: string; place: Place; counts: Counts }

/** What one commit of a root run adds. `agent` is the root's. */
export type CountedRun = { run: RunIdentity; agent: string; counts: readonly UsageCount[] }

const ADD_TO_HOUR = `ON CONFLICT ("orgId", "at", "agent", "step", "model", "starter", "test") DO UPDATE SET ${COUNT_COLUMNS.map(
  (name) => `"${name}" = "UsageHour"."${name}" + excluded."${name}"`,
).join(', ')}`

/**
 * Counts each span once, however often its commit is sent. Call it last in a transaction: all processes add to the same
 * few rows, and each holds them until it commits.
 */
export async function writeUsage(tx: Writer, counted: readonly CountedRun[]): Promise<void> {
  const starters = new Map<string, { orgId: string; id: string; type: string; name: string; agent: string | null }>()
  const entries: Entry[] = []
  for (const { run, agent: rootAgent, counts: ofRun } of counted) {
    const { orgId, test } = run
    const starter = starterOf(run)
    if (starter && ofRun.length > 0)
      starters.set(`${orgId}/${starter.id}`, {
        orgId,
        ...starter,
        agent: starter.type === 'trigger' ? rootAgent : null,
      })
    for (const { span, at, agent, step, model, ...counts } of ofRun)
      entries.push({
        id: `${run.id}.${span}`,
        place: { orgId, at, agent, step, model, starter: starter?.id ?? '', test },
        counts,
      })
  }
  await tx.insert('UsageStarter', inOrderOfKeys(starters), 'ON CONFLICT DO NOTHING')
  await addEntries(tx, entries)
}

/** For a model call that belongs to no run, such as the embedding of a document. */
export function countCallOutsideRuns(db: OrgDb, { model, usage }: { model: string; usage: Usage }): Promise<void> {
  const place = { orgId: db.orgId, at: Date.now(), agent: '', step: '', model, starter: '', test: false }
  return db.transaction((tx) => addEntries(writerOn(tx), [{ id: newId('call'), place, counts: countsOfCall(usage) }]))
}

async function addEntries(tx: Writer, entries: readonly Entry[]): Promise<void> {
  const rows = entries.map(({ id, place, counts }) => ({ id, ...place, ...NO_COUNTS, ...counts }))
  const added = new Set(await tx.insertForIds('UsageEntry', rows, 'ON CONFLICT DO NOTHING'))
  const hours = new Map<string, Place & Counts>()
  for (const { id, place, counts } of entries) {
    if (!added.has(id)) continue
    const hour = { ...place, at: startOfHour(place.at) }
    const key = Object.values(hour).join('/')
    const sum = hours.get(key) ?? { ...hour, ...NO_COUNTS }
    addCounts(sum, counts)
    hours.set(key, sum)
  }
  await tx.insert('UsageHour', inOrderOfKeys(hours), ADD_TO_HOUR)
}

/** Every process locks the rows in the same order, or two could each hold one that the other wants. */
const inOrderOfKeys = <T>(rows: Map<string, T>) => [...rows].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, row]) => row)
