import type { Conflict } from '@skein/flow/merge'
import { isSameSnapshot, isUntouched, mergeDrafts, type Snapshot } from '@skein/flow/merge'

const UNDO_DEPTH = 200

/** A change of this draft alone, by the states on either side of it. */
export type LocalChange = { from: Snapshot; to: Snapshot }

/** A change that reaches other agents too. `start` asks the person, or answers false if it no longer applies. */
export type SharedChange = { key: string; start(): boolean }

/** `past` holds the changes that Undo would make, and `future` those that Redo would. The next one is last. */
export type UndoHistory = Record<'past' | 'future', readonly (LocalChange | SharedChange)[]>

export const NO_HISTORY: UndoHistory = { past: [], future: [] }

const withUndo = ({ past }: UndoHistory, undo: LocalChange | SharedChange): UndoHistory => ({
  past: [...past.slice(1 - UNDO_DEPTH), undo],
  future: [],
})

export function withEdit(history: UndoHistory, { from, to }: LocalChange, continuesLast: boolean): UndoHistory {
  const last = history.past.at(-1)
  if (!continuesLast || !last || !('to' in last)) return withUndo(history, { from: to, to: from })
  return { past: history.past.with(-1, { from: to, to: last.to }), future: [] }
}

/** Takes the next change off one stack, and puts its opposite, if it was made, on the other. */
export function afterStep(
  history: UndoHistory,
  stack: keyof UndoHistory,
  opposite?: LocalChange | SharedChange,
): UndoHistory {
  const other = stack === 'past' ? 'future' : 'past'
  return {
    ...history,
    [stack]: history[stack].slice(0, -1),
    ...(opposite && { [other]: [...history[other], opposite] }),
  }
}

/** A shared change is made in a dialog, so only its key tells whether it was an undo, a redo or something new. */
export function withSharedChange(history: UndoHistory, key: string, opposite: SharedChange): UndoHistory {
  const stack = (['past', 'future'] as const).find((one) => {
    const next = history[one].at(-1)
    return next && 'key' in next && next.key === key
  })
  return stack ? afterStep(history, stack, opposite) : withUndo(history, opposite)
}

/** The change, made to a draft that others may have edited since. It is made whole, or not at all. */
export function applyChange({ from, to }: LocalChange, current: Snapshot): { next?: Snapshot; conflicts: Conflict[] } {
  if (isUntouched(current, from)) return { next: to, conflicts: [] }
  // A merge may have given one's own new step a number since.
  const options = { preferred: 'theirs', removesRenamed: true } as const
  const { merged, conflicts } = mergeDrafts({ base: from, mine: to, theirs: current }, options)
  return { next: conflicts.length > 0 || isSameSnapshot(merged, current) ? undefined : merged, conflicts }
}
