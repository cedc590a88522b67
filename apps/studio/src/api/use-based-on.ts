import { useState } from 'react'
import { errorDataOf, isStale } from './errors.ts'

/**
 * For a dialog that replaces or deletes something whole. `send` bases the change on the version that it opened with.
 * Once that was refused as stale the person knows of the other change, so the next one is based on the version that the
 * refusal named, and `label` says so.
 */
export function useBasedOn(opened: string | null | undefined) {
  const [{ version, wasRefused }, setSeen] = useState({ version: opened, wasRefused: false })
  return {
    wasRefused,
    label: (verb: string, usual = verb) => (wasRefused ? `${verb} anyway` : usual),
    send: <Answer>(mutate: (basedOn: typeof version) => Promise<Answer>) =>
      mutate(version).catch((error) => {
        const current = errorDataOf(error)?.details.version
        if (isStale(error)) setSeen({ version: typeof current === 'string' ? current : null, wasRefused: true })
        throw error
      }),
  }
}
