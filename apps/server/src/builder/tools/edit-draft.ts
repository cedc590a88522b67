import { pauseIfDue } from '@skein/engine'
import { hasComments, nestsDeeperThan } from '@skein/flow'
import { canDraw, type Snapshot, snapshotOf, withLayoutOf } from '@skein/flow/merge'
import * as z from 'zod'
import { namesUsedIn } from '../../agents/dependents/names.ts'
import { ApiError, limitExceeded } from '../../platform/errors.ts'
import { catalogFor } from '../drafts/catalog.ts'
import { changeDraft } from '../drafts/change.ts'
import { applyEdit, EDIT_FORMS, editSchema } from '../drafts/edits.ts'
import { refuseUndrawable, withComments } from '../drafts/next-state.ts'
import { refusal } from '../drafts/read-text.ts'
import { basedOnSchema } from '../drafts/versions.ts'
import { defineTool } from './definition.ts'

export const editDraft = defineTool({
  name: 'edit_draft',
  title: 'Edit a draft',
  description: `Makes changes to a draft in order, all or none. Answers with the problems, the signature and a new version. A change is one of: ${EDIT_FORMS}.`,
  permission: 'drafts:write',
  readOnly: false,
  input: z.object({
    agent: z.string().describe('The slug'),
    changes: z.array(editSchema).min(1).max(50),
    basedOn: basedOnSchema.describe('The version from your last read or change, so that you overwrite nobody'),
  }),
  run(workspace, { agent: slug, changes, basedOn }) {
    const { scope } = workspace
    const { limits } = scope.app.settings
    if (nestsDeeperThan(changes, limits.jsonDepth)) throw limitExceeded('The changes', 'jsonDepth', limits)

    async function make(base: Snapshot) {
      if (!canDraw(base))
        throw refusal(
          `The draft of ${slug} does not have the shape of an agent. Read it, and mend it with write_draft.`,
        )
      const mayRename = changes.some(({ rename, set }) => rename !== undefined || set?.name !== undefined)
      const renaming = mayRename
        ? {
            used: (await namesUsedIn(scope, slug)).flatMap(({ names }) => names),
            catalog: await catalogFor(workspace, [base.draft]),
          }
        : undefined
      let state = base
      for (const [i, change] of changes.entries()) {
        try {
          const { document, text } = applyEdit(state.document, change, { limits, renaming })
          const next = snapshotOf(document, state)
          await refuseUndrawable(workspace, next, 'A setting has the wrong form.')
          state = text && hasComments(text) ? withComments(withLayoutOf(state, next), text) : withLayoutOf(state, next)
        } catch (error) {
          if (!(error instanceof ApiError)) throw error
          throw new ApiError(error.status, error.code, `Nothing was changed. changes[${i}]: ${error.message}`)
        }
        await pauseIfDue()
      }
      return state
    }
    return changeDraft(workspace, { slug, basedOn, isWhole: false, make })
  },
})
