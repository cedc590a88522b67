import { CallError } from '@skein/engine'
import { ApiError } from '../../platform/errors.ts'

/** Its text is partly a provider's, and so is cut. */
export const oauthError = (message: string) => new ApiError(424, 'oauth-error', message.slice(0, 1000))

export function throwAsOAuthError(error: unknown): never {
  throw error instanceof CallError ? oauthError(error.message) : error
}
