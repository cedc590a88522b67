import { hasComments, MOST_YAML_CHARACTERS, YAML_TOO_LONG } from '@skein/flow'
import type { Conflict, ConflictChoices } from '@skein/flow/merge'
import { canDraw, isSameDraft, isUntouched, mergeDrafts, type Snapshot, snapshotOf, textOf } from '@skein/flow/merge'
import { create } from 'zustand'
import { getSnapshot, replaceDraft, useDocumentStore } from './document.ts'
import { readYaml, whyUndrawable, type YamlFault } from './read-yaml.ts'

export type ApplyFailure = { fault: YamlFault } | { conflicts: Conflict[]; choices?: ConflictChoices }

/** The text in the YAML view is a version of the draft like another tab's, and is merged into it in the same way. */
type TypedYaml = {
  text: string
  /** What the text stood for when it was last applied. */
  base: Snapshot
  /** Why it is not applied now. */
  obstacle?: ApplyFailure
}

/** Empty while the view is closed, unless its text is not applied. */
export const useTypedYaml = create<{ typed?: TypedYaml }>(() => ({}))

const setTyped = (typed: TypedYaml | undefined) => useTypedYaml.setState({ typed })

export const hasUnappliedYaml = () => useTypedYaml.getState().typed?.obstacle !== undefined
export const useHasUnappliedYaml = () => useTypedYaml(({ typed }) => typed?.obstacle !== undefined)
export const discardYaml = () => setTyped(undefined)

function mergeText(
  text: string,
  base: Snapshot,
  choices?: ConflictChoices,
): ApplyFailure | { mine: Snapshot; merged: Snapshot } {
  const read = readYaml(text, useDocumentStore.getState().slug)
  if (read.fault) return { fault: read.fault }
  const isTooLong = text.length > MOST_YAML_CHARACTERS
  if (isTooLong && hasComments(text)) return { fault: { from: 0, to: 0, message: YAML_TOO_LONG } }
  const [typed, theirs] = [snapshotOf(read.draft, base), getSnapshot()]
  // A comment alone leaves the document as it is, so that nothing is checked or drawn again.
  const { draft, document, ids } = isSameDraft(typed, base) ? base : typed
  const mine = { draft, document, ids, written: isTooLong ? undefined : { text, ids, says: draft } }
  // A line that is half typed must not take the canvas away from everyone who has the draft open.
  if (!canDraw(mine) && canDraw(theirs)) return { fault: { from: 0, to: 0, message: whyUndrawable(mine.draft) } }
  const { merged, conflicts } = mergeDrafts({ base, mine, theirs }, { choices })
  return conflicts.length > 0 ? { conflicts, choices } : { mine, merged }
}

/** Applies what `text` changes in `base`, and leaves in place whatever else has happened to the draft since. */
export function applyYaml(text: string, base: Snapshot, choices?: ConflictChoices): void {
  const result = mergeText(text, base, choices)
  const isApplied = 'merged' in result
  setTyped(isApplied ? { text, base: result.mine } : { text, base, obstacle: result })
  if (isApplied) replaceDraft(result.merged, { coalesce: 'yaml' })
  followDraft()
}

export function typeYaml(text: string): void {
  applyYaml(text, useTypedYaml.getState().typed?.base ?? getSnapshot())
}

/** One choice can bring up another conflict, so they add up until the text is applied or changed. */
export function resolveYaml(choices: ConflictChoices): void {
  const { typed } = useTypedYaml.getState()
  if (typed?.obstacle && 'conflicts' in typed.obstacle)
    applyYaml(typed.text, typed.base, { ...typed.obstacle.choices, ...choices })
}

/** Shows the draft's own text, in place of anything typed. */
export function showDraft(): void {
  const base = getSnapshot()
  setTyped({ text: textOf(base), base })
}

/** Shows in the text what was changed by other means. */
function followDraft(): void {
  const { typed } = useTypedYaml.getState()
  if (typed && !typed.obstacle && !isUntouched(typed.base, getSnapshot())) showDraft()
}

/** Rewriting a longer text would hold up a keystroke in the inspector, so it waits for a pause in the typing. */
const MOST_REWRITTEN_PER_KEY = 20_000
const PAUSE_MS = 300

let postponed: ReturnType<typeof setTimeout> | undefined

useDocumentStore.subscribe(({ gesture }) => {
  clearTimeout(postponed)
  const isLong = (useTypedYaml.getState().typed?.text.length ?? 0) > MOST_REWRITTEN_PER_KEY
  if (gesture && isLong) postponed = setTimeout(followDraft, PAUSE_MS)
  else followDraft()
})
