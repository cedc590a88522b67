import { create } from 'zustand'
import { tabUser } from './organization.ts'

/** Why this tab's requests no longer pass as those of the person whom it shows. */
export type SessionLoss = 'expired' | 'signed-out' | 'other-user' | 'removed' | 'provider-needed' | 'other-organization'

/** The server's refusals that say more than that there is no session. */
const NAMED_LOSSES = ['other-user', 'removed', 'provider-needed', 'other-organization'] as const

export const useSessionLoss = create<{ loss?: SessionLoss }>(() => ({}))

let resumptions = 0

export function loseSession(loss: SessionLoss): void {
  // The server cannot tell a sign-out from an expiry.
  if (loss !== 'expired' || useSessionLoss.getState().loss !== 'signed-out') useSessionLoss.setState({ loss })
}

/** Sends the requests that were held. */
export function resumeSession(): void {
  resumptions++
  useSessionLoss.setState({ loss: undefined })
}

function resumed() {
  return new Promise<void>((resolve) => {
    const stop = useSessionLoss.subscribe(({ loss }) => {
      if (loss) return
      stop()
      resolve()
    })
  })
}

/** Names the person whom the tab shows, so that the server refuses the request if the cookie is someone else's. */
export async function serverFetch(url: RequestInfo | URL, init?: RequestInit): Promise<Response> {
  const headers = new Headers(init?.headers)
  headers.set('x-skein-user', tabUser())
  const before = resumptions
  const response = await fetch(url, { ...init, headers }).catch((cause: unknown) => {
    throw init?.signal?.aborted ? cause : new Error('The server cannot be reached.', { cause })
  })
  const refusal = response.headers.get('x-skein-session')
  // A refusal from before the person signed in again is out of date.
  if (refusal && before === resumptions) {
    loseSession(NAMED_LOSSES.find((loss) => loss === refusal) ?? 'expired')
  }
  return response
}

/** A request refused for want of the session is held, and sent again once the person has signed in: no edit is lost. */
export async function sessionFetch(url: RequestInfo | URL, init?: RequestInit): Promise<Response> {
  for (;;) {
    const response = await serverFetch(url, init)
    if (!response.headers.has('x-skein-session')) return response
    if (useSessionLoss.getState().loss) await resumed()
  }
}
