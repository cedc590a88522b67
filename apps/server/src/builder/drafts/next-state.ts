// What a model's document becomes beside the person's comments.
import { documentToYaml, errorsOf, hasComments, type JsonObject, rewriteYaml, withCommentsOf } from '@skein/flow'
import { canDraw, type Snapshot, textOf } from '@skein/flow/merge'
import type { Workspace } from '../workspace.ts'
import { checkDraft, problemsInText } from './check.ts'
import { refusal } from './read-text.ts'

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
