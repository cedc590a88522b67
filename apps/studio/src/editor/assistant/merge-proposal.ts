import { type KeptYaml, own, withCommentsOf } from '@skein/flow'
import { moveNodes } from '@skein/flow/edit'
import {
  type ConflictChoices,
  canDraw,
  mergeDrafts,
  type Snapshot,
  snapshotOf,
  textOf,
  type Versions,
  withLayoutOf,
} from '@skein/flow/merge'

type Version = { draft?: unknown; yaml?: KeptYaml | null }

/** The draft as the assistant got it, and as it left it. */
export type Proposed = { before: Version; after: Version }

/** The person's text and comments, with the comments that the model added. */
function textFrom(base: Snapshot, proposed: Snapshot): Snapshot['written'] {
  const kept = textOf({ ...proposed, written: base.written })
  const text = withCommentsOf(kept, textOf(proposed), proposed.draft)
  return text === kept ? base.written : { text, ids: proposed.ids, says: proposed.draft }
}

/** A model neither arranges the canvas nor removes comments, whatever it wrote. */
function proposedSide(base: Snapshot, { draft, yaml = null }: Version, current: Snapshot): Snapshot {
  const proposed = snapshotOf(draft, base, yaml)
  const side = withLayoutOf(base, { ...proposed, written: textFrom(base, proposed) })
  if (!canDraw(side)) return side
  // The merge takes two new steps for one only if they stand in one place, as they must after an earlier accepting.
  const taken = [...side.ids.steps.keys()].flatMap((step) => {
    const place = own(current.document.layout, step)
    return place && !base.ids.steps.has(step) ? [[step, place] as const] : []
  })
  const document = moveNodes(side.document, Object.fromEntries(taken))
  return { ...side, draft: document, document }
}

/** In a conflict, `mine` is the proposal and `theirs` the draft, whose steps thus keep their names beside new ones. */
export function sidesOf({ before, after }: Proposed, current: Snapshot): Versions<Snapshot> {
  const base = snapshotOf(before.draft, current, before.yaml ?? null)
  return { base, mine: proposedSide(base, after, current), theirs: current }
}

/** A conflict without a choice has the proposal's version. New steps have no places yet. */
export function mergeProposal(sides: Versions<Snapshot>, choices: ConflictChoices) {
  const { merged, conflicts } = mergeDrafts(sides, { choices })
  return { merged: withLayoutOf(sides.theirs, merged), conflicts }
}
