import { isObject, type JsonObject, slugSchema } from '@skein/flow'
import { type Snapshot, snapshotOf, withLayoutOf } from '@skein/flow/merge'
import * as z from 'zod'
import { changeDraft, isBlank } from '../drafts/change.ts'
import { refuseUndrawable, withWholeText } from '../drafts/next-state.ts'
import { readAgentText } from '../drafts/read-text.ts'
import { basedOnSchema } from '../drafts/versions.ts'
import { defineTool } from './definition.ts'

/** What stays unless the model writes it. A blank agent's name and description were not shown to it. */
function withUnwritten(draft: JsonObject, { draft: before }: Snapshot): JsonObject {
  if (!isObject(before)) return draft
  const keys = isBlank(before) ? ['name', 'description'] : ['originalNames']
  const kept = keys.filter((key) => key in before && !(key in draft))
  return { ...draft, ...Object.fromEntries(kept.map((key) => [key, before[key]])) } as JsonObject
}

export const writeDraft = defineTool({
  name: 'write_draft',
  title: 'Write a draft',
  description:
    'Saves a whole agent as its draft, and makes the agent if there is none. Answers with the problems, the signature and a new version. ' +
    'Layout, comments, and what others changed meanwhile are kept. For a small change, edit_draft is shorter.',
  permission: 'drafts:write',
  readOnly: false,
  input: z.object({
    agent: slugSchema.describe('The slug, such as order-status'),
    yaml: z.string().describe('The whole document'),
    basedOn: basedOnSchema.describe('The version from your last read or change. Leave it out for a new or blank agent'),
  }),
  async run(workspace, { agent: slug, yaml, basedOn }) {
    const { draft, text, hadLayout } = readAgentText(yaml, slug, workspace.scope.app.settings.limits)
    async function make(base: Snapshot) {
      const next = snapshotOf(withUnwritten(draft, base), base)
      const lead = 'Nothing was saved, since a setting has the wrong form. Mend these, and write it again.'
      await refuseUndrawable(workspace, next, lead, text)
      return withWholeText(withLayoutOf(base, next), text)
    }
    const result = await changeDraft(workspace, { slug, basedOn, isWhole: true, make }, text)
    if (!hadLayout) return result
    return { ...result, notes: [...(result.notes ?? []), 'Your layout was left out. The canvas places new steps.'] }
  },
})
