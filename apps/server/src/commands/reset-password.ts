import { existsSync } from 'node:fs'
import { openStore } from '@skein/store'
import { Directory, deleteTallies, openSqliteBeside } from '@skein/store/auth'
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

/** Also ends the account's sessions and forgives its failed sign-ins. Works while a server is running. */
export async function resetPassword(settings: Settings, assets: Assets, address: string, password: string) {
  const fault = newPasswordSchema.safeParse(password).error?.issues[0]
  if (fault) throw new Error(`That password is not valid. ${fault.message}.`)
  const email = address.trim().toLowerCase()
  const hash = await (await import('better-auth/crypto')).hashPassword(password)
  const store = await open(settings, assets)
  try {
    await store.unbound.transaction(async (tx) => {
      const directory = new Directory(tx)
      const user = await directory.userByEmail(email)
      if (!user) throw new Error(`No account has the email ${email}`)
      await directory.replacePassword(user.id, hash)
      await deleteTallies(tx, accountTally(email))
      for (const { orgId } of await directory.membershipsOf(user.id)) {
        await audit({ db: tx.forOrg(orgId), actor: OPERATOR }, 'member.password-reset', email)
      }
    })
  } finally {
    await store.close()
  }
}
