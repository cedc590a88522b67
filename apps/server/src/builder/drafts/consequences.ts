// What a saved change did beyond what the model wrote, and could not know from the compiler's problems.
import { ENTRY, EXIT, namesByOriginal, noteRename, own, type RenamedPart, stringifyJson } from '@skein/flow'
import { canDraw, namesById, type Snapshot } from '@skein/flow/merge'
import { diff } from '@skein/flow/refactor'
import { namesUsedIn } from '../../agents/dependents/names.ts'
import { someOf } from '../types-in-brief.ts'
import type { Workspace } from '../workspace.ts'

const NOUNS: Record<RenamedPart, string> = { inputs: 'input', outputs: 'output', steps: 'step' }
const PARTS = Object.keys(NOUNS) as RenamedPart[]
const PARTS_BY_NODE = { [ENTRY]: 'the inputs', [EXIT]: 'the outputs' }

const listed = (names: readonly string[]) => someOf([...new Set(names)], 10).join(', ')

/** The inputs, outputs and steps that `after` does not have under the same name. One without `to` was removed. */
function namesChanged(before: Snapshot, after: Snapshot) {
  if (!canDraw(before) || !canDraw(after)) return []
  return PARTS.flatMap((part) => {
    const names = namesById(after.ids[part])
    return [...before.ids[part]].flatMap(([from, id]) =>
      names.get(id) === from ? [] : { part, from, to: names.get(id) },
    )
  })
}

/** Those of the model's names that the merge changed: the other side renamed it, or had taken the name first. */
export const renamedByMerge = (mine: Snapshot, merged: Snapshot) =>
  namesChanged(mine, merged).flatMap(({ part, from, to }) => (to ? `the ${NOUNS[part]} ${from} is now ${to}` : []))

export function mergeNotes(mine: Snapshot, merged: Snapshot): string[] {
  const others = canDraw(mine) && canDraw(merged) ? diff(mine.document, merged.document) : []
  if (others.length === 0) return []
  const places = others.map(({ node }) => (node === null ? 'the agent’s settings' : (own(PARTS_BY_NODE, node) ?? node)))
  const renamed = renamedByMerge(mine, merged)
  return [
    `Merged with what someone else changed in: ${listed(places)}. read_draft shows it.`,
    ...(renamed.length > 0 ? [`In the merged draft, ${listed(renamed)}. Use the new names.`] : []),
  ]
}

/** A text that was meant as a part of the agent replaces all of it. */
export function removalNotes(before: Snapshot, after: Snapshot): string[] {
  const removed = namesChanged(before, after).flatMap(({ part, from, to }) => (part === 'steps' && !to ? from : []))
  return removed.length > 0 ? [`These steps are not in your text, and were removed: ${listed(removed)}.`] : []
}

/** Of the triggers, datasets and conversations that no longer find what they name. A rename is only a guess here. */
export async function leftBehindNotes({ scope }: Workspace, before: Snapshot, after: Snapshot): Promise<string[]> {
  const gone = namesChanged(before, after).flatMap((change) => {
    const [original = ''] =
      [...namesByOriginal(before.document, change.part)].find(([, name]) => name === change.from) ?? []
    return namesByOriginal(after.document, change.part).has(original) ? [] : { ...change, original }
  })
  if (gone.length === 0) return []
  const uses = await namesUsedIn(scope, before.document.slug)
  const lost: string[] = []
  let noted = after.document
  for (const { part, from, to, original } of gone) {
    const users = uses.filter(({ names }) => names.some((name) => name.part === part && name.path === original))
    if (users.length === 0) continue
    const named = users.map(({ dependent }) => `${dependent.kind} ${dependent.name}`)
    lost.push(`the ${NOUNS[part]} ${from} (${listed(named)})`)
    if (to) noted = noteRename(noted, { part, path: [from], to, siblings: [...before.ids[part].keys()], isUsed: true })
  }
  if (lost.length === 0) return []
  const set = stringifyJson({ set: { originalNames: noted.originalNames ?? null } })
  const mend =
    noted === after.document ? '' : ` If you renamed it, make them follow with this change of edit_draft: ${set}`
  return [`Triggers, cases or conversations still name what is gone: ${listed(lost)}.${mend}`]
}
