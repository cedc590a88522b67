import { useState } from 'react'
import { errorDataOf } from './errors.ts'
import { refreshPage } from './refresh.ts'

/**
 * What a dialog shows and acts on. It holds still when `latest` changes in the background, and catches up only once
 * `send` was refused, so that the person is told of the change before they act on it.
 */
export function useSeen<T>(latest: T) {
  const [held, setHeld] = useState({ seen: latest, wasRefused: false })
  if (held.wasRefused && held.seen !== latest) setHeld({ seen: latest, wasRefused: false })
  const send = <Answer>(mutation: Promise<Answer>) =>
    mutation.catch((error) => {
      const refusal = errorDataOf(error)
      // A REST route's refusal has no data, and may be a conflict too.
      if (!refusal) void refreshPage()
      if (!refusal || refusal.httpStatus === 409) setHeld({ ...held, wasRefused: true })
      throw error
    })
  return [held.seen, send] as const
}
