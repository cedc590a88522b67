import type { AuthRequest } from '../../access/auth/accounts.ts'
import { ApiError } from '../../platform/errors.ts'

export const CALLBACK_PATH = '/oauth/callback'

/** Without `SKEIN_PUBLIC_URL` it is on the address that the browser uses, since the session's cookie goes only there. */
export function redirectUriOf({ app, request }: AuthRequest): string {
  return (app.settings.publicUrl ?? request.headers.origin ?? `${request.protocol}://${request.host}`) + CALLBACK_PATH
}

/** Says so before the consent, where the callback could only say afterwards that nobody is signed in. */
export function refuseOtherAddress({ app, request }: AuthRequest): void {
  const { publicUrl } = app.settings
  const { origin } = request.headers
  if (!publicUrl || !origin || origin === new URL(publicUrl).origin) return
  const message = `The provider sends you back to ${publicUrl}, which is SKEIN_PUBLIC_URL. Open the studio there to connect.`
  throw new ApiError(409, 'other-address', message)
}
