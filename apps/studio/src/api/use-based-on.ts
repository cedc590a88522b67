import { useState } from 'react'
import { isStale } from './use-seen.ts'

/**
 * For a dialog that replaces or deletes something whole. `send` bases the change on the version that it
 * opened with. Once that was refused as stale the person knows of the other change, so the next one goes ahead, and
 * `label` says so.
 */
export function useBasedOn<Version extends string | null | undefined>(latest: Version) {
  const [version] = useState(latest)
  const [wasRefused, setWasRefused] = useState(false)
  return {
    wasRefused,
    label: (verb: string, usual = verb) => (wasRefused ? `${verb} anyway` : usual),
    send: <Answer>(mutate: (basedOn: Version | undefined) => Promise<Answer>) =>
      mutate(wasRefused ? undefined : version).catch((error) => {
        if (isStale(error)) setWasRefused(true)
        throw error
      }),
  }
}
