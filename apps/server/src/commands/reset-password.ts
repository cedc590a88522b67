import { existsSync } from 'node:fs'
import { openStore, type UnboundDb } from '@skein/store'
import {
  Directory,
  deleteTallies,
  hasPasswordsOff,
  openSqliteBeside,
  passwordOpens,
  setPasswordsOff,
  setSsoFacts,
} from '@skein/store/auth'
import { audit } from '../access/audit/log.ts'
import { accountTally } from '../access/auth/rate-limits.ts'
import { newPasswordSchema } from '../access/auth/schemas.ts'
import type { Assets } from '../platform/context.ts'
import { databaseFileOf, type Settings } from '../platform/settings.ts'

const OPERATOR = { type: 'system', id: 'operator', name: 'The operator' } as const

function open(settings: Settings, { migrations }: Assets) {
  if (settings.databaseUrl) return openStore({ url: settings.databaseUrl, migrations })
  const file = databaseFileOf(settings)
  if (existsSync(file)) return openSqliteBeside(file)
  throw new Error(`There is no Skein database in ${settings.dataDir}. Name the data folder with --data.`)
}

/** The way back in when an organization's provider fails. */
async function openToPassword(tx: UnboundDb, user: { id: string; email: string }, slug: string): Promise<void> {
  const org = (await new Directory(tx).membershipsOf(user.id)).find((one) => one.org.slug === slug)?.org
  if (!org) throw new Error(`${user.email} is not a member of an organization ${slug}`)
  const operator = { db: tx.forOrg(org.id), actor: OPERATOR }
  await setSsoFacts(operator.db, user.id, { providerOnlySince: null })
  await audit(operator, 'sso.password-allowed', user.email)
  if (!hasPasswordsOff(org)) return
  await setPasswordsOff(tx, org.id, false)
  await audit(operator, 'sso.passwords-turned-on', slug)
}

/**
 * Also ends the account's sessions and forgives its failed sign-ins. Works while a server is running. `closed` are the
 * slugs of the account's organizations that only their provider opens.
 */
export async function resetPassword(
  settings: Settings,
  assets: Assets,
  address: string,
  password: string,
  { allowPasswords }: { allowPasswords?: string } = {},
): Promise<{ closed: string[] }> {
  const fault = newPasswordSchema.safeParse(password).error?.issues[0]
  if (fault) throw new Error(`That password is not valid. ${fault.message}.`)
  const email = address.trim().toLowerCase()
  const hash = await (await import('better-auth/crypto')).hashPassword(password)
  const store = await open(settings, assets)
  try {
    return await store.unbound.transaction(async (tx) => {
      const directory = new Directory(tx)
      const user = await directory.userByEmail(email)
      if (!user) throw new Error(`No account has the email ${email}`)
      await directory.replacePassword(user.id, hash)
      await deleteTallies(tx, accountTally(email))
      if (allowPasswords !== undefined) await openToPassword(tx, user, allowPasswords)
      const memberships = await directory.membershipsOf(user.id)
      for (const { orgId } of memberships) {
        await audit({ db: tx.forOrg(orgId), actor: OPERATOR }, 'member.password-reset', email)
      }
      return { closed: memberships.filter((one) => !passwordOpens(one)).map(({ org }) => org.slug) }
    })
  } finally {
    await store.close()
  }
}
