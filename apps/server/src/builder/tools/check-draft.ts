import { slugSchema } from '@skein/flow'
import * as z from 'zod'
import { checkDraft as check, checkInBrief } from '../drafts/check.ts'
import { readAgentText } from '../drafts/read-text.ts'
import { requireDraft } from '../drafts/saved.ts'
import { defineTool } from './definition.ts'

export const checkDraft = defineTool({
  name: 'check_draft',
  title: 'Check a draft',
  description:
    'Compiles an agent’s draft, or a text without saving it. Answers with the problems and the signature. write_draft and edit_draft do this too.',
  permission: 'agents:read',
  readOnly: true,
  input: z.object({
    agent: slugSchema.describe('The slug'),
    yaml: z.string().optional().describe('A whole document to check in place of the saved draft'),
  }),
  async run(workspace, { agent, yaml }) {
    if (yaml === undefined)
      return checkInBrief(await check(workspace, agent, (await requireDraft(workspace, agent)).draft))
    const { draft, text } = readAgentText(yaml, agent, workspace.scope.app.settings.limits)
    return checkInBrief(await check(workspace, agent, draft), text)
  },
})
