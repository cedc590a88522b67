// What a model's document becomes beside the person's layout and comments.
import {
  type AgentDocument,
  documentToYaml,
  ENTRY,
  EXIT,
  errorsOf,
  hasComments,
  type JsonObject,
  rewriteYaml,
  withCommentsOf,
} from '@skein/flow'
import { groupOf } from '@skein/flow/edit'
import { canDraw, namesById, type Snapshot, textOf } from '@skein/flow/merge'
import type { Workspace } from '../workspace.ts'
import { checkDraft, problemsInText } from './check.ts'
import { refusal } from './read-text.ts'

/**
 * Each step that stays in its group keeps its position, under whatever name. The others get none, and the canvas
 * finds them a free one: only it knows how large a node is.
 */
export function withLayoutOf(base: Snapshot, next: Snapshot): Snapshot {
  const { layout } = base.document
  if (!layout || !canDraw(base) || !canDraw(next)) return next
  const groupId = ({ document, ids }: Snapshot, name: string) => ids.steps.get(groupOf(document, name) ?? '')
  const names = namesById(next.ids.steps)
  const kept = Object.entries(layout).flatMap(([node, place]) => {
    if (node === ENTRY || node === EXIT) return [[node, place]]
    const name = names.get(base.ids.steps.get(node) ?? 0)
    return name !== undefined && groupId(base, node) === groupId(next, name) ? [[name, place]] : []
  })
  const document: AgentDocument = { ...next.document, layout: Object.fromEntries(kept) }
  return { ...next, draft: document, document }
}

const withText = (next: Snapshot, text: string): Snapshot => ({
  ...next,
  written: { text, ids: next.ids, says: next.draft },
})

/** With the comments of the model's `text` too. A comment that was there goes only with what it stands at. */
export const withComments = (next: Snapshot, text: string) =>
  withText(next, withCommentsOf(textOf(next), rewriteYaml(text, next.draft), next.draft))

/** For a text of the whole agent, which is kept as the model wrote it unless the draft has comments to keep. */
export const withWholeText = (next: Snapshot, text: string) =>
  hasComments(textOf(next)) ? withComments(next, text) : withText(next, rewriteYaml(text, next.draft))

/** As in the YAML view, a draft that has lost its shape must not take the canvas from those who have it open. */
export async function refuseUndrawable(workspace: Workspace, next: Snapshot, lead: string, yaml?: string) {
  if (canDraw(next)) return
  const draft = next.draft as JsonObject
  const errors = errorsOf((await checkDraft(workspace, String(draft.slug), draft)).problems)
  const isOfShape = ({ code }: { code: string }) => Number(code === 'invalid-document' || code === 'duplicate-step')
  const sorted = errors.toSorted((a, b) => isOfShape(b) - isOfShape(a))
  throw refusal(`${lead}\n${documentToYaml({ problems: problemsInText(sorted, yaml) })}`)
}
