import type { RunStatus, Warning } from '@skein/engine'
import type { Run } from '../../generated/client.ts'
import type { OrgDb } from '../base/handles.ts'

const MAX_RUNS = 100
const select = { id: true, replayOf: true, revision: true, status: true, warnings: true, startedAt: true } as const

export type LinkedRun = {
  id: string
  replayOf: string | null
  revision: number | null
  status: RunStatus
  warnings: Warning[]
  startedAt: number
}

function linkedRunOf(row: Pick<Run, keyof typeof select>): LinkedRun {
  return { ...row, status: row.status as RunStatus, warnings: JSON.parse(row.warnings ?? '[]') }
}

/** The replays of a run, theirs, and so on, newest first. `more` tells that some were left out. */
export async function replaysOf(db: OrgDb, id: string): Promise<{ runs: LinkedRun[]; more: boolean }> {
  const found: LinkedRun[] = []
  let sources = [id]
  while (sources.length > 0 && found.length <= MAX_RUNS) {
    const where = { replayOf: { in: sources }, nested: false }
    const rows = await db.run.findMany({ where, select, orderBy: { startedAt: 'desc' }, take: MAX_RUNS + 1 })
    found.push(...rows.map(linkedRunOf))
    sources = rows.map((row) => row.id)
  }
  found.sort((a, b) => b.startedAt - a.startedAt || (a.id < b.id ? 1 : -1))
  return { runs: found.slice(0, MAX_RUNS), more: found.length > MAX_RUNS }
}

/** The run that this one replayed, the one that that replayed, and so on, as far as they are still kept. */
export async function sourcesOf(db: OrgDb, { replayOf }: Pick<LinkedRun, 'replayOf'>): Promise<LinkedRun[]> {
  const found: LinkedRun[] = []
  for (let id = replayOf; id !== null && found.length < MAX_RUNS; ) {
    const row = await db.run.findUnique({ where: { id }, select })
    if (row) found.push(linkedRunOf(row))
    id = row?.replayOf ?? null
  }
  return found
}
