import { type Json, stringifyJson } from '@skein/flow'
import { isDrawable } from '@skein/flow/edit'
import { type Conflict, type Identified, identify, type MergeOptions, merge, type Versions } from '@skein/flow/merge'

/** One state of a draft. It may be too broken to draw; `document` is then the last one that was not. */
export type Snapshot = Identified & { draft: unknown }

export function snapshotOf(draft: unknown, earlier: Identified): Snapshot {
  const { document, ids } = isDrawable(draft) ? identify(draft, earlier) : earlier
  return { draft, document, ids }
}

export const canDraw = ({ draft, document }: Snapshot) => draft === document

export const isSameDraft = (a: Snapshot, b: Snapshot) =>
  a.draft === b.draft || stringifyJson(a.draft) === stringifyJson(b.draft)

const WHOLE = 'draft'

/** `merge` for drafts of any shape. One that is too broken to draw has no parts, so it is chosen as a whole. */
export function mergeDrafts(
  sides: Versions<Snapshot>,
  options: MergeOptions = {},
): { merged: Snapshot; conflicts: Conflict[] } {
  const { base, mine, theirs } = sides
  if (isSameDraft(base, theirs) || (isSameDraft(mine, theirs) && !options.areIndependent))
    return { merged: mine, conflicts: [] }
  if (isSameDraft(base, mine)) return { merged: theirs, conflicts: [] }
  if (Object.values(sides).every(canDraw)) {
    const { document, ids, conflicts } = merge(sides, options)
    if (isDrawable(document)) return { merged: { draft: document, document, ids }, conflicts }
  }
  if (isSameDraft(mine, theirs)) return { merged: mine, conflicts: [] }
  const choice = options.choices?.[WHOLE]
  const whole: Conflict = { key: WHOLE, path: [], mine: mine.draft as Json, theirs: theirs.draft as Json }
  return { merged: sides[choice ?? 'mine'], conflicts: choice ? [] : [whole] }
}
