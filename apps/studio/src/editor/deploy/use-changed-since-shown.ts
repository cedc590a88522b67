import { isEqual, own } from '@skein/flow'
import { useState } from 'react'
import type { DeployPreview } from './deploy-preview.tsx'

/**
 * The agents whose draft or release has changed since the preview first showed it. The preview is loaded again for many
 * reasons, and would otherwise take in a colleague's change without a word.
 */
export function useChangedSinceShown(preview: Pick<DeployPreview, 'releases' | 'versions'> | undefined) {
  const [shown, setShown] = useState<Record<string, unknown>>({})
  const states = Object.entries(preview?.releases ?? {}).map(
    ([slug, release]) => [slug, { release, version: own(preview?.versions, slug) }] as const,
  )
  if (states.some(([slug]) => !own(shown, slug))) setShown({ ...Object.fromEntries(states), ...shown })
  return {
    changed: states.filter(([slug, state]) => !isEqual(own(shown, slug) ?? state, state)).map(([slug]) => slug),
    accept: () => setShown({}),
  }
}
