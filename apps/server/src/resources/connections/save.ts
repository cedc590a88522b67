import {
  type ConnectionSettings,
  definitionOfConnection,
  destinationOf,
  HIDDEN,
  isAddress,
  textsIn,
  withSavedValues,
} from '@skein/connectors/connections'
import { withValueAt } from '@skein/flow'
import {
  findConnectionRow,
  findUnclaimedOperationSet,
  makeOperationSetCurrent,
  saveConnectionRow,
} from '@skein/store/connections'
import { audit } from '../../access/audit/log.ts'
import { ApiError, compileError, invalidInput } from '../../platform/errors.ts'
import { type BasedOn, refuseIfStale } from '../../platform/stale.ts'
import type { Org, Scope } from '../context.ts'
import { guardOwnMail } from '../own-mail/choice.ts'
import { describeConnection, sourceKeyOf } from './describe.ts'
import { knownOf } from './known.ts'
import type { OperationSet } from './operation-sets.ts'
import { refuseFaultyReferences } from './references.ts'
import { type Connection, ownOperationsOf, type SavedConnection, versionOfConnection } from './registry.ts'
import { type ConnectionView, viewOfConnection } from './view.ts'

export type SaveOptions = {
  basedOn?: BasedOn
  /** The description at the address in the settings is not read again. */
  keepsOperations?: boolean
  /** The id of what `inspectConnection` read, which is taken in place of reading the description. */
  inspected?: string
}

/** The description is read and stored first, so the lock that deploys share is held only to check and to switch. */
export async function saveConnection(
  scope: Scope,
  name: string,
  edit: ConnectionSettings,
  { basedOn, keepsOperations = false, inspected }: SaveOptions = {},
): Promise<ConnectionView> {
  const { connections, usage } = scope.app
  const subject = `the connection ${name}`
  const saved = (await connections.saved.get(scope)).get(name)
  refuseIfStale(subject, basedOn, saved?.version ?? null)
  const { given, kept } = withSavedCredentials(edit, saved)
  await refuseFaultyReferences(scope, textsIn(given))
  const operations = await operationsFor(scope, name, given, saved, { keepsOperations, inspected })
  const content = definitionOfConnection(given.kind).source?.content
  const settings = content ? withValueAt(given, [content], undefined) : given
  const connection: Connection = { name, kind: settings.kind, settings: () => settings, operations }
  if (saved) refuseIfMoved(saved, connection, kept)
  const usesSaved = kept.length > 0 || operations === saved?.operations

  await usage.betweenDeploys(scope, async () => {
    if ((await scope.app.mcpServers.byName.get(scope)).has(name))
      throw new ApiError(409, 'already-exists', `An MCP server is named ${name} already. Choose another name.`)
    await refuseFaultyReferences(scope, textsIn(settings))
    const problems = await usage.brokenByConnection(scope, name, (names) => knownOf(connection, names))
    if (problems.length > 0) throw compileError(problems)
    await scope.db.transaction(async (db) => {
      const row = await findConnectionRow(db, name)
      refuseIfStale(subject, usesSaved ? saved?.version : basedOn, row && versionOfConnection(row))
      if (inspected) await inspectedSet({ db }, inspected)
      await writeConnection({ ...scope, db }, connection)
    })
    await connections.saved.forget(scope)
  })
  return viewOfConnection(connection)
}

/** `scope.db` is a transaction. Its operations are stored already. */
export async function writeConnection(scope: Scope, connection: Connection): Promise<void> {
  const { name, kind, settings, operations } = connection
  await guardOwnMail(scope, name, settings())
  const sealedSettings = scope.app.cipher.encrypt(JSON.stringify(settings()))
  await saveConnectionRow(scope.db, { name, kind, sealedSettings, updatedBy: scope.actor.name })
  await makeOperationSetCurrent(scope.db, name, operations.id)
  await audit(scope, 'connection.saved', name, { kind, host: hostsOf(connection) })
}

export function withSavedCredentials(edit: ConnectionSettings, saved: SavedConnection | undefined) {
  const { settings, kept, unknown } = withSavedValues(edit, () => saved?.settings())
  const message = `${HIDDEN} stands for no saved value here. Type the whole value`
  if (unknown.length > 0) throw invalidInput(unknown.map((field) => ({ field, message })))
  // Already here, since reading a description may send them. Where a new description sends calls is known only later.
  if (saved) refuseIfMoved(saved, { ...saved, settings: () => settings }, kept)
  return { given: settings, kept }
}

/** Whoever edits could otherwise have a credential sent to a server of their own. */
function refuseIfMoved(before: Connection, after: Connection, kept: string[]): void {
  const destination = ({ settings, operations }: Connection) => destinationOf(settings(), operations.about)
  if (kept.length === 0 || destination(before) === destination(after)) return
  throw invalidInput(
    kept.map((field) => ({ field, message: 'The saved value is not sent to another address. Type it again' })),
  )
}

async function operationsFor(
  org: Org,
  name: string,
  settings: ConnectionSettings,
  saved: Connection | undefined,
  { keepsOperations, inspected }: SaveOptions,
): Promise<OperationSet> {
  const { source } = definitionOfConnection(settings.kind)
  if (!source) return ownOperationsOf(settings.kind)
  if (inspected) return org.app.connections.sets.open(org, await inspectedSet(org, inspected))
  const hasSource = sourceKeyOf(settings) !== undefined
  if (saved?.kind === settings.kind && (keepsOperations || !hasSource)) return saved.operations
  if (!hasSource) throw invalidInput([{ field: source.content, message: `Give ${source.keys.join(' or ')}` }])
  const earlier = await saved?.operations.index()
  return org.app.connections.sets.add(org, name, await describeConnection(org, name, settings, earlier))
}

async function inspectedSet({ db }: Pick<Org, 'db'>, id: string) {
  const row = await findUnclaimedOperationSet(db, id)
  if (!row) throw new ApiError(404, 'not-found', 'What was read of the description is no longer kept. Read it again.')
  return row
}

/** For the audit log. The rest of an address may hold a credential. */
function hostsOf({ settings, operations }: Connection): string | undefined {
  const written = textsIn(settings()).flatMap(({ role, text }) => (isAddress(role) ? text : []))
  const hosts = [...written, ...(operations.about.origins ?? [])].flatMap((url) => URL.parse(url)?.host || [])
  return [...new Set(hosts)].join(', ') || undefined
}
