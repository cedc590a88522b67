import type { OrgDb } from '@skein/store'
import { findSsoProvider } from '@skein/store/auth'
import * as z from 'zod'
import { versionOf } from '../../platform/stale.ts'
import { plainText } from '../../platform/wire.ts'
import type { AuthRequest } from '../auth/accounts.ts'
import { returnOrigin } from '../auth/return-origin.ts'
import { ruleSchema } from './rules.ts'

const MOST_RULES = 100

const text = (ifEmpty: string) => plainText.trim().min(1, ifEmpty).max(500)

export const clientSchema = z.object({
  issuer: z
    .url({ protocol: /^https?$/, error: 'Enter the address of the issuer, such as https://id.example.com' })
    .max(500)
    .regex(/^[^?#@]*$/, 'An issuer has no query, fragment or user name')
    .transform((url) => url.replace(/\/\.well-known\/openid-configuration$/, '')),
  clientId: text('Enter the client ID'),
  /** Where the client's id and secret are sent. */
  authentication: z.enum(['basic', 'body']).default('basic'),
})

export const settingsSchema = clientSchema.extend({
  scopes: text('Enter the scopes')
    .refine((scopes) => scopes.split(/\s+/).includes('openid'), 'The scopes must include openid')
    .default('openid email profile'),
  groupsClaim: text('Enter the name of the claim').default('groups'),
  rules: z.array(ruleSchema).max(MOST_RULES, `Use at most ${MOST_RULES} rules`).default([]),
})

/** Left out, the stored one is kept. */
export const secretSchema = plainText.trim().min(1, 'Enter the client secret').max(4000).optional()

export type Client = z.infer<typeof clientSchema>
export type SsoSettings = z.infer<typeof settingsSchema>
export type Provider = { settings: SsoSettings; sealedSecret: string; version: string }

export async function readProvider(db: OrgDb): Promise<Provider | undefined> {
  const row = await findSsoProvider(db)
  if (!row) return undefined
  return { settings: JSON.parse(row.settings), sealedSecret: row.sealedSecret, version: versionOf(row) }
}

/** People and providers write an issuer with or without its last slash. */
export const bareIssuer = (issuer: string) => issuer.replace(/\/$/, '')

/** Some providers give each client its own subjects, so another client counts as another provider. */
export const isSameClient = (a: Client, b: Client) =>
  bareIssuer(a.issuer) === bareIssuer(b.issuer) && a.clientId === b.clientId

/** Each organization has its own, or one's provider could pass a person on to another's, and be sent the code. */
export const callbackPathOf = (slug: string) => `/sso/${slug}/callback`

export const redirectUriOf = (visit: AuthRequest, slug: string) => returnOrigin(visit) + callbackPathOf(slug)
