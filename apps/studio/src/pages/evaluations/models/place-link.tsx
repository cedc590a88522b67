import { AgentLink } from '../../../shared/links/agent-link.tsx'
import type { Place } from './types.ts'

/** A path longer than `['model']` leads into the step's delegation. */
function settingOf({ path }: Place): string {
  if (path.length === 1) return ''
  return typeof path.at(-1) === 'number' ? ' › inline models' : ` › template ${path.at(-2)}`
}

export const labelOf = (place: Place) =>
  `${place.agent}${place.pinned === null ? '' : ` r${place.pinned}`} › ${place.step}${settingOf(place)}`

export function PlaceLink({ place }: { place: Place }) {
  return (
    <AgentLink slug={place.agent} step={place.step}>
      {labelOf(place)}
    </AgentLink>
  )
}
