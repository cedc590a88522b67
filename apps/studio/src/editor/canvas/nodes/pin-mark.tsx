import { Pin } from 'lucide-react'
import type { Card } from '../../../shared/graph/model/card.ts'
import { foldedInto } from '../../../shared/graph/model/folding.ts'
import { Tooltip } from '../../../ui/index.ts'
import { setupOf, useTestRun } from '../../test-run/store.ts'

/** A folded group also shows the pins of its steps. */
export function PinMark({ card }: { card: Card }) {
  const pinned = useTestRun((state) =>
    [card.id, ...foldedInto(card)].filter((name) => Object.hasOwn(setupOf(state).pins, name)).join(', '),
  )
  if (!pinned) return null
  const label = `Test runs use a pinned result for ${pinned}`
  return (
    <Tooltip content={label}>
      <Pin role="img" aria-label={label} className="shrink-0 text-accent" />
    </Tooltip>
  )
}
