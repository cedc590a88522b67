import { isDrawable } from '@skein/flow/edit'
import * as z from 'zod'
import { refusal } from '../drafts/read-text.ts'
import { requireDraft } from '../drafts/saved.ts'
import { outlineOf, someSteps, wholeText } from '../drafts/shown.ts'
import { noteSeen } from '../drafts/versions.ts'
import { defineTool } from './definition.ts'

const LONGEST_WHOLE = 16_000
/** Of what was asked for by name, or with `whole`. */
const LONGEST_ASKED = 120_000

export const readDraft = defineTool({
  name: 'read_draft',
  title: 'Read a draft',
  description:
    'Gives an agent’s draft as YAML, and the version to give as basedOn when you change it. A long draft comes as an outline.',
  permission: 'agents:read',
  readOnly: true,
  input: z.object({
    agent: z.string().describe('The slug'),
    steps: z.array(z.string()).max(100).optional().describe('Only these steps'),
    whole: z.boolean().optional().describe('All of a long draft'),
  }),
  async run(workspace, { agent, steps = [], whole = false }) {
    const { draft, yaml } = await requireDraft(workspace, agent)
    async function answer(shown: { yaml: string } | { outline: string }, isWhole: boolean, notes: string[] = []) {
      if ('yaml' in shown && shown.yaml.length > LONGEST_ASKED)
        throw refusal(`That is more than ${LONGEST_ASKED} characters. Ask for fewer steps, or for the outline.`)
      const version = await noteSeen(workspace, agent, { draft, yaml, isWhole })
      return { version, ...(notes.length > 0 && { notes }), ...shown }
    }
    if (!isDrawable(draft)) {
      const note = 'This does not have the shape of an agent. check_draft says why, and write_draft mends it.'
      return answer({ yaml: wholeText(draft, yaml) }, true, [note])
    }
    if (steps.length > 0) {
      const { text, groups } = someSteps(draft, yaml, steps)
      return answer({ yaml: text }, false, ['Only the steps that you named. Change them with edit_draft.', ...groups])
    }
    const text = wholeText(draft, yaml)
    if (whole || text.length <= LONGEST_WHOLE) return answer({ yaml: text }, true)
    const note = `The draft has ${text.length} characters, so this is an outline. Read steps with steps: [NAME], and change them with edit_draft. whole: true gives all of it.`
    return answer({ outline: outlineOf(draft) }, false, [note])
  },
})
