import { ApiError } from '../../platform/errors.ts'
import type { AuthRequest } from './accounts.ts'

/** Where a provider sends people back to. Without `SKEIN_PUBLIC_URL` it is the address that the browser uses. */
export function returnOrigin({ app, request }: AuthRequest): string {
  return app.settings.publicUrl ?? request.headers.origin ?? `${request.protocol}://${request.host}`
}

/** Says so before the provider is asked. The callback could only say afterwards that the browser sent no cookie. */
export function refuseOtherAddress({ app, request }: AuthRequest, purpose: 'connect' | 'sign in'): void {
  const { publicUrl } = app.settings
  const { origin } = request.headers
  if (!publicUrl || !origin || origin === new URL(publicUrl).origin) return
  const message = `The provider sends you back to ${publicUrl}, which is SKEIN_PUBLIC_URL. Open the studio there to ${purpose}.`
  throw new ApiError(409, 'other-address', message)
}
