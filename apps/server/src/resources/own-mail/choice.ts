// Which connection sends an organization's own mail. Only an admin in person may decide where that goes.

import { type ConnectionSettings, textsIn } from '@skein/connectors/connections'
import { isEqual, type Json } from '@skein/flow'
import { findConnectionRow } from '@skein/store/connections'
import { findOwnMail, setOwnMail } from '@skein/store/team'
import { audit } from '../../access/audit/log.ts'
import { ownMailOf } from '../../access/mail/own-mail.ts'
import type { Dependency } from '../../platform/dependency.ts'
import { ApiError, notFound } from '../../platform/errors.ts'
import { type BasedOn, refuseIfStale } from '../../platform/stale.ts'
import { referencesIn } from '../connections/references.ts'
import type { Org, Scope } from '../context.ts'

/** A step can send a secret anywhere and every role reads variables, and a mail server's login often opens its sent mail. */
export function whyUnfit(settings: ConnectionSettings): string | null {
  if (settings.kind !== 'smtp') return 'It is not a mail connection.'
  if (referencesIn(textsIn(settings)).length === 0) return null
  return "Its settings name a secret, a variable or a run's context, which a step can read. This mail needs a connection whose settings are typed in, with a login that agents do not use."
}

function serverOf(settings: ConnectionSettings): string | null {
  return (settings.kind === 'smtp' && !whyUnfit(settings) && URL.parse(settings.url)?.host) || null
}

export async function describeOwnMail(org: Org) {
  const mailers = [...(await org.app.connections.saved.get(org)).values()].filter(({ kind }) => kind === 'smtp')
  return {
    chosen: await ownMailOf(org.db),
    connections: mailers.map(({ name, version, settings }) => ({
      name,
      version,
      server: serverOf(settings()),
      whyUnfit: whyUnfit(settings()),
    })),
    /** What the links begin with. */
    origin: (await org.app.address.get()) ?? null,
  }
}

/** `null` sends no more. `basedOn` is the version of the connection that the admin saw. */
export function chooseOwnMail(scope: Scope, name: string | null, basedOn?: BasedOn): Promise<void> {
  // A connection is saved and deleted under this lock too.
  return scope.app.usage.betweenDeploys(scope, async () => {
    if (name === null) return stopOwnMail(scope)
    const connection = (await scope.app.connections.saved.get(scope)).get(name)
    if (!connection) throw notFound(`There is no connection named ${name}`)
    refuseIfStale(`the connection ${name}`, basedOn, connection.version)
    const why = whyUnfit(connection.settings())
    if (why) throw new ApiError(409, 'unfit-for-own-mail', `${name} cannot send invitations and password links. ${why}`)
    await scope.db.transaction(async (db) => {
      await setOwnMail(db, choiceBy(scope, name))
      await audit({ ...scope, db }, 'mail.chosen', name, { host: serverOf(connection.settings()) })
    })
  })
}

const choiceBy = ({ actor }: Scope, connection: string) => ({ connection, chosenById: actor.id, chosenBy: actor.name })

function stopOwnMail(scope: Scope): Promise<void> {
  return scope.db.transaction(async (db) => {
    const before = await findOwnMail(db)
    if (!before) return
    await setOwnMail(db, null)
    await audit({ ...scope, db }, 'mail.turned-off', before.connection)
  })
}

/** Call it in the transaction that saves a connection. Whoever changes the chosen one answers for it from then on. */
export async function guardOwnMail(scope: Scope, name: string, next: ConnectionSettings): Promise<void> {
  if ((await findOwnMail(scope.db))?.connection !== name) return
  const row = await findConnectionRow(scope.db, name)
  if (row && isEqual(next as Json, JSON.parse(scope.app.cipher.decrypt(row.sealedSettings)))) return
  const sends = `${name} sends this organization's invitations and password links`
  // No key can invite or sign in, and this would let one.
  if (scope.actor.type !== 'user')
    throw new ApiError(403, 'forbidden', `${sends}, so only an admin can change it, in the studio`)
  const why = whyUnfit(next)
  if (why) throw new ApiError(409, 'unfit-for-own-mail', `${sends}, and could not with this change. ${why}`)
  await setOwnMail(scope.db, choiceBy(scope, name))
}

export async function needsOfOwnMail({ db }: Org): Promise<Dependency[]> {
  const name = (await findOwnMail(db))?.connection
  return name ? [{ dependent: { kind: 'ownMail', name }, on: { kind: 'connection', name } }] : []
}
