import { useSession } from '../../api/session.ts'
import { useChangedBy } from './follow-changes.ts'

/** It lies over the canvas and takes no clicks, so nothing moves or is in the way when it comes. */
export function ChangedBy() {
  const name = useChangedBy((state) => state.name)
  const { user } = useSession()
  return (
    <div aria-live="polite" className="pointer-events-none absolute inset-x-0 top-14 z-10 flex justify-center">
      {name !== undefined && name !== user.name && (
        <span className="max-w-72 truncate rounded-full border bg-panel px-2.5 py-1 text-soft text-xs shadow-sm">
          Changed by {name}
        </span>
      )}
    </div>
  )
}
