import { CallError } from '@skein/engine'
import { nameSchema } from '@skein/flow'
import { type SecretContent, SecretRepository, type SecretRow } from '@skein/store/secrets'
import type { AuditEvent } from '@skein/store/team'
import * as z from 'zod'
import { audit } from '../../access/audit/log.ts'
import { usersAmong } from '../../platform/dependency.ts'
import { ApiError, checkNewName, invalidInput, notFound } from '../../platform/errors.ts'
import { HTTPS_ONLY, mayGetCredentials } from '../../platform/provider-requests.ts'
import { type BasedOn, refuseIfStale, versionOf } from '../../platform/stale.ts'
import type { Org, Scope } from '../context.ts'
import { oauthClientSchema } from './oauth.ts'
import { readableClientOf, tokenStateOf } from './values.ts'

export const secretNameSchema = nameSchema.max(100)

/** One of the two. */
export const secretSchema = z.strictObject({
  value: z.string('Expected the value as text').min(1, 'A secret cannot be empty').max(65_536).optional(),
  oauth: oauthClientSchema.optional(),
})

const noSuchSecret = (name: string) => notFound(`There is no secret ${name}`)

/** A renewed token leaves it as it is. */
const versionOfSecret = ({ updatedAt, updatedBy }: SecretRow) => versionOf([updatedAt.getTime(), updatedBy])

export async function refuseStaleSecret(secrets: SecretRepository, name: string, basedOn: BasedOn): Promise<void> {
  const row = await secrets.find(name)
  refuseIfStale(`the secret ${name}`, basedOn, row && versionOfSecret(row))
}

/** Never with their values. `live` is false for an agent that uses the secret only in its draft. */
export async function listSecrets(org: Org) {
  const index = await org.app.usage.index(org)
  return (await new SecretRepository(org.db).list()).map((row) => {
    const { name, sealedClient, updatedAt, updatedBy } = row
    const client = readableClientOf(org.app.cipher, row)
    return {
      name,
      oauth: sealedClient !== null,
      ...(client?.consent && { consent: { state: tokenStateOf(client, row) } }),
      updatedAt: updatedAt.toISOString(),
      updatedBy,
      version: versionOfSecret(row),
      ...usersAmong(index.dependentsOf({ kind: 'secret', name })),
    }
  })
}

async function findSecret(org: Org, name: string): Promise<SecretRow> {
  const row = secretNameSchema.safeParse(name).success && (await new SecretRepository(org.db).find(name))
  if (!row) throw noSuchSecret(name)
  return row
}

/** An OAuth client's settings without its credentials, to start its replacement from. */
export async function oauthSettingsOf(org: Org, name: string) {
  const client = readableClientOf(org.app.cipher, await findSecret(org, name))
  if (!client) return null
  const { tokenUrl, clientId, scope, authentication, parameters, refreshToken } = client
  return { tokenUrl, clientId, scope, authentication, parameters, refreshes: refreshToken !== undefined }
}

export async function putSecret(
  scope: Scope,
  name: string,
  { value, oauth }: z.infer<typeof secretSchema>,
  basedOn?: BasedOn,
) {
  const { cipher, settings } = scope.app
  checkNewName(secretNameSchema, name)
  if (Boolean(value) === Boolean(oauth)) {
    throw invalidInput([{ field: 'value', message: 'Give either the value as text, or oauth' }])
  }
  if (oauth && !mayGetCredentials(oauth.tokenUrl, settings.allowHosts)) {
    throw invalidInput([{ field: 'oauth.tokenUrl', message: HTTPS_ONLY }])
  }
  const sealedClient = oauth ? cipher.encrypt(JSON.stringify(oauth)) : null
  const content = { ciphertext: cipher.encrypt(value ?? ''), sealedClient, renewAt: 0 }
  await storeSecret(scope, { name, content, basedOn }, { action: 'secret.changed', details: {} })
  return { name }
}

export async function storeSecret(
  scope: Scope,
  { name, content, basedOn }: { name: string; content: SecretContent; basedOn: BasedOn },
  { action, details }: Omit<AuditEvent, 'subject'>,
): Promise<void> {
  await scope.db.transaction(async (db) => {
    const secrets = new SecretRepository(db)
    await refuseStaleSecret(secrets, name, basedOn)
    await secrets.put(name, content, scope.actor.name)
    await audit({ ...scope, db }, action, name, details)
  })
  await scope.app.secrets.forget(scope)
}

/** Asks for a new token, and keeps it, since the refresh token may have changed with it. */
export async function testSecret(org: Org, name: string): Promise<{ expiresInSeconds: number }> {
  const row = await findSecret(org, name)
  const client = readableClientOf(org.app.cipher, row)
  if (client && ['fixed', 'expiring'].includes(tokenStateOf(client, row))) {
    throw new ApiError(409, 'not-renewable', `The secret ${name} has no refresh token, so its token is used as it is`)
  }
  const lifetimeMs = await org.app.secrets.renew(org, name, { force: true }).catch((error) => {
    throw error instanceof CallError ? new ApiError(424, error.code, error.message) : error
  })
  if (lifetimeMs === undefined) throw new ApiError(409, 'not-oauth', `The secret ${name} is not an OAuth client`)
  return { expiresInSeconds: lifetimeMs / 1000 }
}

/** Allowed while agents use it, since a leaked secret must be removable at once. Their steps then fail. */
export async function deleteSecret(scope: Scope, name: string, basedOn?: BasedOn): Promise<void> {
  await findSecret(scope, name)
  await scope.db.transaction(async (db) => {
    const secrets = new SecretRepository(db)
    await refuseStaleSecret(secrets, name, basedOn)
    if (!(await secrets.delete(name))) throw noSuchSecret(name)
    await audit({ ...scope, db }, 'secret.deleted', name)
  })
  await scope.app.secrets.forget(scope)
}
