import { useState } from 'react'
import { change, errorDataOf, refresh } from './trpc.ts'

export const isStale = (error: unknown) => errorDataOf(error)?.code === 'stale'

/** As `change`, but a refusal also loads again what is on screen, since it may be out of date. */
export const changeOrRefresh = <T>(mutation: Promise<T>) =>
  change(mutation).catch(async (error) => {
    await refresh()
    throw error
  })

/**
 * What a dialog shows and acts on. It holds still when `latest` changes in the background, and catches up only once
 * `send` was refused, so that the person is told of the change before they act on it.
 */
export function useSeen<T>(latest: T) {
  const [held, setHeld] = useState({ seen: latest, wasRefused: false })
  if (held.wasRefused && held.seen !== latest) setHeld({ seen: latest, wasRefused: false })
  const send = <Answer>(mutation: Promise<Answer>) =>
    changeOrRefresh(mutation).catch((error) => {
      // A REST route's refusal has no data, and may be a conflict too.
      if ((errorDataOf(error)?.httpStatus ?? 409) === 409) setHeld({ ...held, wasRefused: true })
      throw error
    })
  return [held.seen, send] as const
}
