import * as z from 'zod'
import { type Case, sealCase } from '../../evaluations/datasets/case.ts'
import { checkScorersAgainst, scorersSchema } from '../../evaluations/datasets/scorers.ts'
import { ApiError, invalidInput } from '../../platform/errors.ts'
import { withOwnCases } from '../cases/drafted.ts'
import { fitOf, givenCaseSchema, readCase } from '../cases/fit.ts'
import {
  type FoundCase,
  idOfCase,
  MOST_CASES_AT_ONCE,
  refuseScorersUnlessFree,
  withoutRepeats,
} from '../cases/own-cases.ts'
import { findWithDrafted } from '../cases/start-evaluation.ts'
import { defineTool } from './definition.ts'

const refusal = (code: string, message: string) => new ApiError(409, code, `${message} Nothing was changed.`)

function ownCase(found: FoundCase[], id: string, isOnProposal: boolean): FoundCase {
  const named = found.filter((one) => one.id === id)
  const own = named.find(({ isOwn }) => isOwn)
  if (own) return own
  if (named.length === 0)
    throw refusal('not-found', `There is no case ${id}. An id changes with its case: see read_cases.`)
  const whose = isOnProposal ? 'is not one that you drafted' : 'was not added by a tool, or a person has changed it'
  throw refusal('not-own', `The case ${id} ${whose}. If it seems wrong, tell the person.`)
}

export const editCases = defineTool({
  name: 'edit_cases',
  title: 'Mend or remove cases',
  description:
    "Mends or removes model-labelled cases and scorers that add_cases added, where they are wrong. A person's cannot be changed. Never change a case only so that the agent passes.",
  permission: 'drafts:write',
  readOnly: false,
  input: z.object({
    agent: z.string(),
    dataset: z.string(),
    mend: z
      .array(z.looseObject({ id: z.string(), ...givenCaseSchema.shape }))
      .max(MOST_CASES_AT_ONCE)
      .default([])
      .describe('Each part that is given takes the place of that whole part, and null removes it'),
    remove: z.array(z.string()).max(MOST_CASES_AT_ONCE).default([]).describe('Ids, from read_cases or an evaluation'),
    scorers: scorersSchema.optional().describe('They take the place of all that add_cases added'),
  }),
  async run(workspace, { agent, dataset, mend, remove, scorers }) {
    const { scope, proposal } = workspace
    const key = { slug: agent, name: dataset }
    const ids = [...mend.map(({ id }) => id), ...remove]
    if (ids.length === 0 && !scorers) throw invalidInput([{ field: '', message: 'Give mend, remove or scorers.' }])
    if (new Set(ids).size < ids.length) throw invalidInput([{ field: '', message: 'Name each case once.' }])
    const fit = await fitOf(scope, agent, (await workspace.readDraft(agent)).draft)
    await checkScorersAgainst(scope, fit.shape, scorers ?? [])
    await findWithDrafted(workspace, key)

    return withOwnCases(workspace, key, async (own) => {
      const found = await own.find(ids)
      const mended = mend.map(({ id, ...parts }, index): [FoundCase, Case] => {
        const old = ownCase(found, id, Boolean(proposal))
        const read = readCase({ ...fit.names.shown.ofCase(old.case), ...parts }, fit)
        if ('misfit' in read) throw invalidInput([{ field: `mend[${index}]`, message: read.misfit }])
        return [old, read.case]
      })
      const removed = remove.map((id): [FoundCase, null] => [ownCase(found, id, Boolean(proposal)), null])
      const ownScorers = scorers && withoutRepeats(scorers.map(fit.names.stored.ofScorer), own.scorers.others)
      if (ownScorers && !(proposal && ownScorers.length === 0)) refuseScorersUnlessFree(own, ownScorers, dataset)
      await own.save({ changed: [...mended, ...removed], scorers: ownScorers })
      return {
        ...(mend.length > 0 && {
          newIds: Object.fromEntries(mended.map(([{ id }, now]) => [id, idOfCase(sealCase(scope, now))])),
        }),
        ...(remove.length > 0 && { removed: remove.length }),
        ...(ownScorers && { scorers: own.scorers.others.length + ownScorers.length }),
      }
    })
  },
})
