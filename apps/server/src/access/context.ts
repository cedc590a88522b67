import type { HttpClient } from '@skein/connectors/http'
import type { AfterAnswer } from '../platform/after-answer.ts'
import type { Cached } from '../platform/cached.ts'
import type { OrgWith, Platform } from '../platform/context.ts'
import type { OrgHandle } from '../platform/org-handles.ts'
import type { Auth } from './auth/accounts.ts'
import type { SetUpToken } from './auth/set-up-token.ts'
import type { KeyAuthenticator } from './keys/authenticator.ts'
import type { SendOwnMail } from './mail/own-mail.ts'
import type { Actor } from './rights/permissions.ts'

export type AccessServices = Platform & {
  /** Loaded on first use: a server that only answers API keys never needs it. */
  auth: Cached<Auth>
  setUpToken: SetUpToken
  keys: KeyAuthenticator
  /** For requests to sign-on providers. It keeps to `SKEIN_ALLOW_HOSTS`. */
  http: HttpClient
  afterAnswer: AfterAnswer
  sendOwnMail: SendOwnMail
  /** Gives a new organization what it starts with. Repeated if a crash cut it short. */
  setUpOrg(org: OrgHandle): Promise<void>
}

/** An organization, and who is acting in it. */
export type ScopeWith<Services> = OrgWith<Services> & { actor: Actor }

export type Org = OrgWith<AccessServices>
export type Scope = ScopeWith<AccessServices>
