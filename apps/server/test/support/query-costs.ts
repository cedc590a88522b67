import { createRequire } from 'node:module'
import { join } from 'node:path'
import { onTestFinished, vi } from 'vitest'
import { ScanQueues } from '../../../../packages/store/src/base/scans.ts'
import { SqliteStatements } from '../../../../packages/store/src/base/sqlite-statements.ts'

const requireOfStore = createRequire(new URL('../../../../packages/store/package.json', import.meta.url))
const [pg, Database] = [requireOfStore('pg'), requireOfStore('libsql')]

/** `rows` is how many the statement passed over. */
export type Cost = { sql: string; rows: number; plan: string }

const READS_ROWS = /^\s*(SELECT|WITH|UPDATE|DELETE|INSERT[^$?]*\bSELECT)\b/

/** SQLite counts the steps of its machine, and passing over a row takes at least this many. */
const STEPS_A_ROW = 3
const STEPS_SO_FAR = 'SELECT total(nstep) FROM sqlite_stmt WHERE sql = ?'

/** Only the main connection's statements come by here. Those of a scan go to its thread. */
async function watchSqlite(skein) {
  const mostRows = new Map<string, number>()
  const { run } = SqliteStatements.prototype
  const spy = vi.spyOn(SqliteStatements.prototype, 'run').mockImplementation(function (sql, values) {
    if (!READS_ROWS.test(sql)) return run.call(this, sql, values)
    const steps = () => Number(run.call(this, STEPS_SO_FAR, [sql]).rows[0][0])
    const before = steps()
    const result = run.call(this, sql, values)
    const rows = Math.ceil((steps() - before) / STEPS_A_ROW)
    mostRows.set(sql, Math.max(rows, mostRows.get(sql) ?? 0))
    return result
  })
  onTestFinished(() => spy.mockRestore())
  await skein.restart()
  return async () => {
    await skein.halt()
    const db = new Database(join(skein.data, 'skein.db'))
    onTestFinished(() => void db.close())
    const planOf = (sql) =>
      db
        .prepare(`EXPLAIN QUERY PLAN ${sql}`)
        .all()
        .map(({ detail }) => detail)
        .join('\n')
    return [...mostRows].map(([sql, rows]) => ({ sql, rows, plan: planOf(sql) }))
  }
}

/** The most rows that a step of a plan read from a table. */
function rowsRead(step): number {
  const passed = step['Actual Rows'] + (step['Rows Removed by Filter'] ?? 0)
  const own = step['Node Type'].endsWith('Scan') ? passed * step['Actual Loops'] : 0
  return Math.max(own, ...(step.Plans ?? []).map(rowsRead))
}

const outline = (step): string[] => [
  [step['Node Type'], step['Index Name'] ?? step['Relation Name'], step['Index Cond']].filter(Boolean).join(' '),
  ...(step.Plans ?? []).flatMap(outline),
]

/** Runs the statement again and undoes it. One that a constraint now refuses is judged by its plan alone. */
async function costInPostgres(client, sql: string, values: unknown[]): Promise<Cost> {
  async function explain(analyze: boolean) {
    await client.query('BEGIN')
    const asked = client.query(`EXPLAIN (ANALYZE ${analyze}, FORMAT JSON) ${sql}`, values)
    return (await asked.finally(() => client.query('ROLLBACK'))).rows[0]['QUERY PLAN'][0].Plan
  }
  try {
    const plan = await explain(true)
    return { sql, rows: rowsRead(plan), plan: outline(plan).join('\n') }
  } catch (error) {
    if (!error.code?.startsWith('23')) throw error
    const plan = outline(await explain(false)).join('\n')
    return { sql, rows: plan.includes('Seq Scan') ? Infinity : 0, plan }
  }
}

/** A scan shares the pool, so whatever is sent during one is left out. */
async function watchPostgres(skein) {
  const sent = new Map<string, [string, unknown[]]>()
  let scans = 0
  const { run } = ScanQueues.prototype
  const scanSpy = vi.spyOn(ScanQueues.prototype, 'run').mockImplementation(function (...args) {
    scans++
    return run.apply(this, args).finally(() => scans--)
  })
  onTestFinished(() => scanSpy.mockRestore())
  const { query } = pg.Client.prototype
  const spy = vi.spyOn(pg.Client.prototype, 'query').mockImplementation(function (...args) {
    const [sql, given] = [args[0].text ?? args[0], Array.isArray(args[1]) ? args[1] : args[0].values]
    const isSkeins = READS_ROWS.test(sql) && /(FROM|JOIN|UPDATE) ("public"\.)?"[A-Z]/.test(sql)
    if (isSkeins && scans === 0) sent.set(`${sql} ${given}`, [sql, given])
    return query.apply(this, args)
  })
  onTestFinished(() => spy.mockRestore())
  await skein.restart()
  return async () => {
    await skein.halt()
    spy.mockRestore()
    const client = new pg.Client(skein.app().settings.databaseUrl)
    await client.connect()
    const costs: Cost[] = []
    try {
      for (const [sql, values] of sent.values()) costs.push(await costInPostgres(client, sql, values))
    } finally {
      await client.end()
    }
    return costs
  }
}

/**
 * Watches the statements outside scans, from a restart on, at which every sweep makes a round. Gives a function that
 * halts the server and tells what they cost.
 */
export function restartWatched(skein): Promise<() => Promise<Cost[]>> {
  return skein.app().unbound.dialect === 'sqlite' ? watchSqlite(skein) : watchPostgres(skein)
}
