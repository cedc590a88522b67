import { type KeptYaml, own, withCommentsOf, withValueAt } from '@skein/flow'
import { groupOf } from '@skein/flow/edit'
import {
  type ConflictChoices,
  canDraw,
  mergeDrafts,
  namesById,
  type Snapshot,
  snapshotOf,
  textOf,
  type Versions,
} from '@skein/flow/merge'
import { isEnd } from '../../shared/graph/model/card.ts'

type Version = { draft?: unknown; yaml?: KeptYaml | null }

/** The draft as the assistant got it, and as it left it. */
export type Proposed = { before: Version; after: Version }

function withLayout(snapshot: Snapshot, layout: Snapshot['document']['layout']): Snapshot {
  const document = withValueAt(snapshot.document, ['layout'], layout)
  return { ...snapshot, draft: document, document }
}

/** The places that `source` has for the nodes of `target`, under whatever name. A step in another group needs a new one. */
function placesFrom(source: Snapshot, target: Snapshot): Snapshot['document']['layout'] {
  const { layout } = source.document
  const names = namesById(target.ids.steps)
  const groupId = ({ document, ids }: Snapshot, step: string) => ids.steps.get(groupOf(document, step) ?? '')
  const places = Object.entries(layout ?? {}).flatMap(([node, place]) => {
    if (isEnd(node)) return [[node, place] as const]
    const name = names.get(source.ids.steps.get(node) ?? 0)
    return name !== undefined && groupId(source, node) === groupId(target, name) ? [[name, place] as const] : []
  })
  return layout && Object.fromEntries(places)
}

/** The person's text and comments, with the comments that the model added. */
function textFrom(base: Snapshot, proposed: Snapshot): Snapshot['written'] {
  const kept = textOf({ ...proposed, written: base.written })
  const text = withCommentsOf(kept, textOf(proposed), proposed.draft)
  return text === kept ? base.written : { text, ids: proposed.ids, says: proposed.draft }
}

/** A model neither arranges the canvas nor removes comments, whatever it wrote. */
function proposedSide(base: Snapshot, { draft, yaml = null }: Version, current: Snapshot): Snapshot {
  const proposed = snapshotOf(draft, base, yaml)
  const side = { ...proposed, written: textFrom(base, proposed) }
  if (!canDraw(side)) return side
  // The merge takes two new steps for one only if they stand in one place, as they must after an earlier accepting.
  const taken = [...side.ids.steps.keys()].flatMap((step) => {
    const place = own(current.document.layout, step)
    return place && !base.ids.steps.has(step) ? [[step, place] as const] : []
  })
  const layout = placesFrom(base, side)
  return withLayout(side, taken.length > 0 ? { ...layout, ...Object.fromEntries(taken) } : layout)
}

/** In a conflict, `mine` is the proposal and `theirs` the draft, whose steps thus keep their names beside new ones. */
export function sidesOf({ before, after }: Proposed, current: Snapshot): Versions<Snapshot> {
  const base = snapshotOf(before.draft, current, before.yaml ?? null)
  return { base, mine: proposedSide(base, after, current), theirs: current }
}

/** A conflict without a choice has the proposal's version. New steps have no places yet. */
export function mergeProposal(sides: Versions<Snapshot>, choices: ConflictChoices) {
  const { merged, conflicts } = mergeDrafts(sides, { choices })
  const keepsPlaces = canDraw(merged) && canDraw(sides.theirs)
  return { merged: keepsPlaces ? withLayout(merged, placesFrom(sides.theirs, merged)) : merged, conflicts }
}
