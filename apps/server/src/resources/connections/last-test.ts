// How each connection's last test ended. It is read past the registry, so that a test makes no process forget anything.
import type { TestOutcome } from '@skein/connectors/connections'
import { findConnectionRow, listConnectionRows, saveLastTest } from '@skein/store/connections'
import type * as z from 'zod'
import { ApiError } from '../../platform/errors.ts'
import type { Org } from '../context.ts'
import type { lastTestSchema } from './answers.ts'
import { type SavedConnection, versionOfConnection } from './registry.ts'

type LastTest = z.infer<typeof lastTestSchema>

/** By the version of the connection that was tested. */
export async function lastTests(org: Org): Promise<Map<string, LastTest>> {
  const rows = await listConnectionRows(org.db)
  return new Map(rows.flatMap((row) => (row.lastTest ? [[versionOfConnection(row), JSON.parse(row.lastTest)]] : [])))
}

/** `test` must hide credentials, in its message and in what it throws. */
export async function keepOutcome(org: Org, tested: SavedConnection, test: () => Promise<TestOutcome>) {
  async function keep(outcome: LastTest['outcome'], message: string) {
    const row = await findConnectionRow(org.db, tested.name)
    if (!row || versionOfConnection(row) !== tested.version) return
    const lastTest: LastTest = { outcome, message, testedAt: new Date().toISOString() }
    await saveLastTest(org.db, row, JSON.stringify(lastTest))
  }

  const result = await test().catch(async (error) => {
    if (error instanceof ApiError) await keep('failed', error.message)
    throw error
  })
  await keep(result.isVerified ? 'verified' : 'unverified', result.message)
  return result
}
