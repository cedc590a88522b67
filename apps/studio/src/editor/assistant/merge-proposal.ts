import { commentsInYaml, type KeptYaml, own, withValueAt } from '@skein/flow'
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

type Version = { draft?: unknown; yaml?: KeptYaml | null }

/** The draft as the assistant got it, and as it left it. */
export type Proposed = { before: Version; after: Version }

function withLayout(snapshot: Snapshot, layout: Snapshot['document']['layout']): Snapshot {
  const document = withValueAt(snapshot.document, ['layout'], layout)
  return { ...snapshot, draft: document, document }
}

/** The places that `source` has for the nodes of `target`, under whatever name. */
function placesFrom(source: Snapshot, target: Snapshot): Snapshot['document']['layout'] {
  const { layout } = source.document
  const names = namesById(target.ids.steps)
  const follow = (node: string) => {
    const id = source.ids.steps.get(node)
    return id === undefined ? (node.startsWith('$') ? node : undefined) : names.get(id)
  }
  const places = Object.entries(layout ?? {}).map(([node, place]) => [follow(node), place] as const)
  return layout && Object.fromEntries(places.filter(([node]) => node !== undefined))
}

/** A model neither arranges the canvas nor removes comments, whatever it wrote. */
function proposedSide(base: Snapshot, { draft, yaml = null }: Version, current: Snapshot): Snapshot {
  const written = snapshotOf(draft, base, yaml)
  const withOldComments = { ...written, written: base.written }
  const has = new Set(commentsInYaml(textOf(written)))
  const side = commentsInYaml(textOf(withOldComments)).every((comment) => has.has(comment)) ? written : withOldComments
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
