import { ApiError } from '../../platform/errors.ts'

/** The provider is down, refuses or is set up wrongly. The text is partly its own, and so is cut. */
export const providerError = (message: string) => new ApiError(424, 'sso-error', message.slice(0, 1000))

/** The provider knows the person, and Skein does not let them in. */
export const notAdmitted = (message: string) => new ApiError(403, 'sso-refused', message)

export const noProvider = () => new ApiError(404, 'no-sso', 'Single sign-on is not set up for this organization')

export const settingsChanged = () =>
  new ApiError(409, 'stale', 'An admin changed the settings of single sign-on while you signed in. Try again.')
