import { isDrawable } from '../edit/drawable.ts'
import type { Json } from '../json.ts'
import { stringifyJson } from '../json-text.ts'
import type { KeptYaml } from '../yaml-text/kept.ts'
import { type Identified, identify } from './identity.ts'
import { type Conflict, type MergeOptions, merge } from './merge.ts'
import type { Versions } from './merge-values.ts'
import { fromKept, hasSameText, mergeWritten, type Written } from './written.ts'

/** One state of a draft. It may be too broken to draw; `document` is then the last one that was not. */
export type Snapshot = Identified & { draft: unknown; written: Written | undefined }

/** Without `yaml`, it has the comments of the earlier state. */
export function snapshotOf(draft: unknown, earlier: Identified & Partial<Snapshot>, yaml?: KeptYaml | null): Snapshot {
  const { document, ids } = isDrawable(draft) ? identify(draft, earlier) : earlier
  return { draft, document, ids, written: yaml === undefined ? earlier.written : fromKept(yaml, ids) }
}

export const canDraw = ({ draft, document }: Snapshot) => draft === document

export const isSameDraft = (a: Snapshot, b: Snapshot) =>
  a.draft === b.draft || stringifyJson(a.draft) === stringifyJson(b.draft)

/** In comments too. */
export const isSameSnapshot = (a: Snapshot, b: Snapshot) => isSameDraft(a, b) && hasSameText(a, b)

/** Quicker than `isSameSnapshot`, and false for equal copies. */
export const isUntouched = (a: Snapshot, b: Snapshot) => a.draft === b.draft && a.written === b.written

type Merged = { merged: Snapshot; conflicts: Conflict[] }

const WHOLE = 'draft'

/** `merge` for drafts of any shape. One that is too broken to draw has no parts, so it is chosen as a whole. */
export function mergeDrafts(sides: Versions<Snapshot>, options: MergeOptions = {}): Merged {
  const { merged, conflicts } = mergeDocuments(sides, options)
  const written = conflicts.length > 0 ? merged.written : mergeWritten(sides, merged)
  return { merged: written === merged.written ? merged : { ...merged, written }, conflicts }
}

function mergeDocuments(sides: Versions<Snapshot>, options: MergeOptions): Merged {
  const { base, mine, theirs } = sides
  if (isSameDraft(base, theirs) || (isSameDraft(mine, theirs) && !options.areIndependent))
    return { merged: mine, conflicts: [] }
  if (isSameDraft(base, mine)) return { merged: theirs, conflicts: [] }
  if (Object.values(sides).every(canDraw)) {
    const { document, ids, conflicts } = merge(sides, options)
    if (isDrawable(document)) return { merged: { draft: document, document, ids, written: undefined }, conflicts }
  }
  if (isSameDraft(mine, theirs)) return { merged: mine, conflicts: [] }
  const choice = options.choices?.[WHOLE]
  const whole: Conflict = { key: WHOLE, path: [], mine: mine.draft as Json, theirs: theirs.draft as Json }
  return { merged: sides[choice ?? 'mine'], conflicts: choice ? [] : [whole] }
}
