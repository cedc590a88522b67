import * as z from 'zod'
import { scorersFor } from '../../evaluations/datasets/applicable.ts'
import { checkScorersAgainst, scorersSchema } from '../../evaluations/datasets/scorers.ts'
import { ApiError } from '../../platform/errors.ts'
import { withOwnCases } from '../cases/drafted.ts'
import { fitOf, givenCaseSchema, readCase, signatureInWords } from '../cases/fit.ts'
import { MOST_CASES_AT_ONCE, refuseScorersUnlessFree, withoutRepeats } from '../cases/own-cases.ts'
import { defineTool } from './definition.ts'

export const addCases = defineTool({
  name: 'add_cases',
  title: 'Add cases',
  description:
    'Adds cases to a dataset of an agent, marked as model-labelled, and makes the dataset if need be. A case that it has already is left out, and so is one that does not fit the draft. An expected output with no scorer must be equal. To mend a case, use edit_cases.',
  permission: 'drafts:write',
  readOnly: false,
  input: z.object({
    agent: z.string(),
    dataset: z.string(),
    cases: z.array(givenCaseSchema).max(MOST_CASES_AT_ONCE, `Add at most ${MOST_CASES_AT_ONCE} cases in one call`),
    scorers: scorersSchema
      .optional()
      .describe("They apply to every case, so a dataset with a person's cases takes none"),
  }),
  async run(workspace, { agent, dataset, cases, scorers = [] }) {
    const { scope, proposal } = workspace
    const fit = await fitOf(scope, agent, (await workspace.readDraft(agent)).draft)
    await checkScorersAgainst(scope, fit.shape, scorers)
    const read = cases.map((one) => readCase(one, fit))
    const fitting = read.flatMap((one) => ('case' in one ? [one.case] : []))
    const misfits = read.flatMap((one, index) => ('misfit' in one ? `cases[${index}]: ${one.misfit}` : []))
    const advice = `${signatureInWords(fit)} Mend these cases, and add them again.`
    if (misfits.length > 0 && fitting.length === 0) {
      throw new ApiError(422, 'invalid-input', ['No case fits, so nothing was added.', ...misfits, advice].join('\n'))
    }

    return withOwnCases(workspace, { slug: agent, name: dataset }, async (own) => {
      const known = [...own.scorers.others, ...own.scorers.own]
      const more = withoutRepeats(scorers.map(fit.names.stored.ofScorer), known)
      const ownScorers = more.length > 0 ? [...own.scorers.own, ...more] : undefined
      if (ownScorers) refuseScorersUnlessFree(own, ownScorers, dataset)
      const added = await own.lacking(fitting)
      if (added.length > 0 || ownScorers) await own.save({ added, scorers: ownScorers })

      const unchecked = added.filter((one) => scorersFor(one, [...known, ...more]).length === 0).length
      const notes = [
        misfits.length > 0 && advice,
        unchecked > 0 && `Nothing checks ${unchecked} of them, which pass whatever the agent answers.`,
        proposal && 'They stay with the proposal until the person accepts them. evaluate runs them already.',
      ].filter(Boolean)
      return {
        added: added.length,
        ...(fitting.length > added.length && { alreadyThere: fitting.length - added.length }),
        ...(more.length > 0 && { scorersAdded: more.length }),
        ...(misfits.length > 0 && { misfits }),
        ...(notes.length > 0 && { notes }),
      }
    })
  },
})
