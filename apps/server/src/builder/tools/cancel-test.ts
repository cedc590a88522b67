import * as z from 'zod'
import { requireRun } from '../../access/api/agent-list.ts'
import { ApiError } from '../../platform/errors.ts'
import { cancelRun } from '../../runs/cancel.ts'
import { recordOf } from '../../runs/records/read.ts'
import { proposalOfRun, suppliedOf } from '../../runs/records/request.ts'
import { defineTool } from './definition.ts'

export const cancelTest = defineTool({
  name: 'cancel_test',
  title: 'Cancel a test',
  description: 'Ends a run that you started with test_draft, and takes back what it asks of a person.',
  permission: 'drafts:test',
  readOnly: false,
  input: z.object({ runId: z.string().max(200) }),
  async run({ scope, proposal }, { runId }) {
    await requireRun(scope, runId)
    const { rootId, source, startedBy } = await recordOf(scope, runId)
    const supplied = await suppliedOf(scope, rootId)
    const isModelsTest = source === 'test' && supplied?.guard && (await proposalOfRun(scope, rootId)) === proposal?.id
    if (!isModelsTest || startedBy?.id !== scope.actor.id)
      throw new ApiError(403, 'forbidden', 'You can cancel only a run that you started with test_draft.')
    return { runId: rootId, status: (await cancelRun(scope, rootId)).status }
  },
})
