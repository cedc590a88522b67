import type { OperationSummary, TestOutcome } from '@skein/connectors/connections'
import { deleteConnectionRow, findConnectionRow, retireOperationSet } from '@skein/store/connections'
import { auditDeletion } from '../../access/audit/deletions.ts'
import { notFound } from '../../platform/errors.ts'
import { type BasedOn, refuseIfStale } from '../../platform/stale.ts'
import type { Org, Scope } from '../context.ts'
import { removeUnlessNeeded } from '../names.ts'
import { keepOutcome, lastTests } from './last-test.ts'
import { connectionNamed, isMcpServer, type NamedConnection } from './lookup.ts'
import { useOutsideRun } from './outside-run.ts'
import { versionOfConnection } from './registry.ts'
import { withUsedBy } from './used-by.ts'
import { viewOfConnection } from './view.ts'

const noSuchConnection = (name: string) => notFound(`There is no connection named ${name}`)

export async function findConnection(org: Org, name: string): Promise<NamedConnection> {
  const connection = await connectionNamed(org, name)
  if (!connection) throw noSuchConnection(name)
  return connection
}

export async function listConnections(org: Org) {
  const tests = await lastTests(org)
  const all = [...(await org.app.connections.saved.get(org)).values()].map((connection) => ({
    ...viewOfConnection(connection),
    about: connection.operations.about,
    updatedAt: connection.updatedAt.toISOString(),
    updatedBy: connection.updatedBy,
    version: connection.version,
    lastTest: tests.get(connection.version) ?? null,
  }))
  return withUsedBy(org, all)
}

/** An MCP server is asked now. */
export async function listOperations(org: Org, name: string): Promise<OperationSummary[]> {
  const connection = await findConnection(org, name)
  if (isMcpServer(connection)) return (await org.app.toolLists.refresh(org, connection)).index
  return connection.operations.index()
}

export async function testConnection(org: Org, name: string): Promise<TestOutcome> {
  const connection = await findConnection(org, name)
  if (!isMcpServer(connection)) return keepOutcome(org, connection, () => runTest(org, connection))
  await org.app.toolLists.refresh(org, connection)
  return runTest(org, connection)
}

function runTest(org: Org, connection: NamedConnection): Promise<TestOutcome> {
  return useOutsideRun(org, connection, async (driver, settings, call) => {
    const { isVerified, message } = await driver.test(settings, call)
    return { isVerified, message: call.redact(message) }
  })
}

export function deleteConnection(scope: Scope, name: string, basedOn?: BasedOn): Promise<void> {
  return removeUnlessNeeded(scope, 'connection', name, async () => {
    await scope.db.transaction(async (db) => {
      const row = await findConnectionRow(db, name)
      refuseIfStale(`the connection ${name}`, basedOn, row && versionOfConnection(row))
      if (!(await deleteConnectionRow(db, name))) throw noSuchConnection(name)
      const deletedWith = { operations: await retireOperationSet(db, name) }
      await auditDeletion({ ...scope, db }, 'connection.deleted', name, { deletedWith })
    })
    await scope.app.connections.saved.forget(scope)
  })
}
