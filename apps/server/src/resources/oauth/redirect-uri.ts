import type { AuthRequest } from '../../access/auth/accounts.ts'
import { returnOrigin } from '../../access/auth/return-origin.ts'

export const CALLBACK_PATH = '/oauth/callback'

export const redirectUriOf = (visit: AuthRequest) => returnOrigin(visit) + CALLBACK_PATH
