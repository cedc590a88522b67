import type { Json } from '@skein/flow'
import { ValueView } from '../values/value-view.tsx'

/** A call of a model's test, which leaves Skein only if a person approves it. */
export function HeldCall({ call }: { call: Json }) {
  return (
    <fieldset className="flex min-w-0 flex-col gap-1.5">
      <legend className="mb-1 font-medium">The call</legend>
      <ValueView value={call} />
      <p className="text-soft text-xs">
        If you approve, it is really sent, with any secret or context filled in. If you reject it, the call fails, and
        the model can read your comment.
      </p>
    </fieldset>
  )
}
