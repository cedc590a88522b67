// The cases that the assistant drafts stay with its proposal until the person accepts them.
import { parseJson, stringifyJson } from '@skein/flow'
import { findProposal } from '@skein/store/assistant'
import { DatasetRepository, type DraftedDatasetRow, ProposalCasesRepository } from '@skein/store/evals'
import { permissionsOf, requirePermission } from '../../access/rights/permissions.ts'
import { findAgent } from '../../agents/registry/drafts.ts'
import type { Scope } from '../../evaluations/context.ts'
import { type Case, sealCase } from '../../evaluations/datasets/case.ts'
import { refuseIfGated } from '../../evaluations/datasets/gated.ts'
import type { Scorer } from '../../evaluations/datasets/scorers.ts'
import { type DatasetKey, datasetNameSchema, holdDataset } from '../../evaluations/datasets/service.ts'
import { ApiError, checkNewName, notFound } from '../../platform/errors.ts'
import type { Workspace } from '../workspace.ts'
import { type Fit, fitOf, misfitOf } from './fit.ts'
import { digestOfInput, splitForReading } from './held-back.ts'
import {
  foundIn,
  hasOthersCases,
  idOfCase,
  lackingIn,
  MOST_CASES_AT_ONCE,
  type OwnCases,
  type OwnChange,
  scorersOf,
  whyNotScorers,
  withoutRepeats,
  withSavedCases,
} from './own-cases.ts'
import type { DraftedCases } from './types.ts'

const MOST_DATASETS = 10

/** In the stored names. */
export type Drafted = { name: string; cases: Case[]; scorers: Scorer[] }

export async function readDrafted({ app, db }: Scope, proposalId: string, name?: string): Promise<Drafted[]> {
  const read = (row: DraftedDatasetRow): Drafted => ({
    name: row.name,
    cases: parseJson(app.cipher.decrypt(row.sealedCases)),
    scorers: JSON.parse(row.scorers),
  })
  return (await new ProposalCasesRepository(db, proposalId).drafted(name)).map(read)
}

async function writeDrafted({ app, db }: Scope, proposalId: string, { name, cases, scorers }: Drafted) {
  const stored = new ProposalCasesRepository(db, proposalId)
  if (cases.length + scorers.length === 0) return stored.deleteDrafted(name)
  const others = (await stored.drafted()).filter((row) => row.name !== name)
  if (cases.length > MOST_CASES_AT_ONCE || others.length >= MOST_DATASETS) {
    const most = `${MOST_CASES_AT_ONCE} cases for each of ${MOST_DATASETS} datasets`
    throw new ApiError(422, 'limit-exceeded', `A proposal holds at most ${most}. Nothing was changed.`)
  }
  const sealedCases = app.cipher.encrypt(stringifyJson(cases))
  await stored.putDrafted({ name, sealedCases, scorers: JSON.stringify(scorers) })
}

/** Gives `work` the dataset itself at the endpoint, and on a proposal what that would add to it. */
export async function withOwnCases<T>(workspace: Workspace, key: DatasetKey, work: (own: OwnCases) => Promise<T>) {
  const { scope, proposal } = workspace
  checkNewName(datasetNameSchema, key.name)
  if (proposal && proposal.agent !== key.slug) {
    throw new ApiError(
      403,
      'forbidden',
      `This proposal is for ${proposal.agent}, so it can hold cases for no other agent.`,
    )
  }
  // The assistant has fewer rights than the person, but it is the person who will add what it drafts.
  const permissions = proposal && scope.actor.role ? permissionsOf(scope.actor.role) : scope.actor.permissions
  await refuseIfGated({ ...scope, actor: { ...scope.actor, permissions } }, key)
  if (!proposal) return withSavedCases(scope, key, work)

  const { heldBack } = await splitForReading(workspace)
  // To say that the dataset has a case would tell what a held-back one expects.
  const isHeldBack = ({ input }: Case) => heldBack.has(digestOfInput(input))
  const idOf = (one: Case) => idOfCase(sealCase(scope, one))
  return holdDataset(scope, key, async () => {
    const dataset = await new DatasetRepository(scope.db).find(key.slug, key.name)
    const [drafted = { name: key.name, cases: [], scorers: [] }] = await readDrafted(scope, proposal.id, key.name)
    const own = drafted.cases.map((one, position) => ({ id: idOf(one), position, case: one, isOwn: true }))
    const saved = scorersOf(dataset)
    return work({
      scorers: { own: drafted.scorers, others: [...saved.others, ...saved.own] },
      hasOthersCases: hasOthersCases(dataset),
      async lacking(cases) {
        const fresh = (await lackingIn(scope, null, cases)).filter((one) => !own.some(({ id }) => id === idOf(one)))
        const lacking = await lackingIn(scope, dataset, fresh)
        return fresh.filter((one) => isHeldBack(one) || lacking.includes(one))
      },
      async find(ids) {
        const shown = (await foundIn(scope, dataset, ids)).filter((one) => !isHeldBack(one.case))
        return [...own.filter(({ id }) => ids.includes(id)), ...shown.map((one) => ({ ...one, isOwn: false }))]
      },
      save({ added = [], changed = [], scorers = drafted.scorers }: OwnChange) {
        const now = new Map(changed.map(([{ position }, one]) => [position, one]))
        const kept = drafted.cases.flatMap((one, position) => (now.has(position) ? (now.get(position) ?? []) : one))
        return writeDrafted(scope, proposal.id, { name: key.name, cases: [...kept, ...added], scorers })
      },
    })
  })
}

async function copyOf({ db }: Scope, proposalId: string) {
  const proposal = await findProposal(db, { id: proposalId })
  if (!proposal) throw notFound(`There is no proposal ${proposalId}`)
  return { slug: proposal.agent, draft: proposal.copy.draft }
}

/** A case is fit to keep if it fits the copy or the saved draft, since the person may take the cases alone. */
async function judgeDrafted(scope: Scope, proposalId: string) {
  const { slug, draft } = await copyOf(scope, proposalId)
  const ofCopy = await fitOf(scope, slug, draft)
  const ofSaved = await fitOf(scope, slug, (await findAgent(scope, slug)).draft)
  const misfitIn = (fit: Fit, one: Case) => misfitOf(fit.names.shown.ofCase(one), fit)
  return { slug, names: ofCopy.names.shown, misfit: (one: Case) => misfitIn(ofSaved, one) && misfitIn(ofCopy, one) }
}

export async function draftedCasesOf(scope: Scope, proposalId: string): Promise<DraftedCases[]> {
  const all = await readDrafted(scope, proposalId)
  if (all.length === 0) return []
  const { slug, names, misfit } = await judgeDrafted(scope, proposalId)
  const existing = (await new DatasetRepository(scope.db).list(slug)).map(({ name }) => name)
  return all.map(({ name, cases, scorers }) => ({
    dataset: name,
    isNewDataset: !existing.includes(name),
    cases: cases.map((one) => ({ id: idOfCase(sealCase(scope, one)), case: names.ofCase(one), misfit: misfit(one) })),
    scorers: scorers.map(names.ofScorer),
  }))
}

/**
 * Call it before the proposal's row is deleted. It is safe to repeat. `leftOut` counts the cases that the dataset had
 * already, and those that no longer fit.
 */
export async function acceptDraftedCases(
  scope: Scope,
  proposalId: string,
): Promise<{ dataset: string; added: number; leftOut: number }[]> {
  const all = await readDrafted(scope, proposalId)
  if (all.length === 0) return []
  requirePermission(scope.actor, 'drafts:write')
  const { slug, misfit } = await judgeDrafted(scope, proposalId)
  for (const { name } of all) await refuseIfGated(scope, { slug, name })

  const outcomes = []
  for (const { name, cases, scorers } of all) {
    const added = await withSavedCases(scope, { slug, name }, async (own) => {
      const fresh = await own.lacking(cases.filter((one) => !misfit(one)))
      const more = withoutRepeats(scorers, [...own.scorers.own, ...own.scorers.others])
      const wanted = [...own.scorers.own, ...more]
      if (more.length > 0 && whyNotScorers(own, wanted, name)) {
        const message = `${name} has changed, so the drafted scorers cannot be added to it. Ask the assistant to take them out, or to use a new dataset.`
        throw new ApiError(409, 'stale', message)
      }
      if (fresh.length + more.length > 0) await own.save({ added: fresh, ...(more.length > 0 && { scorers: wanted }) })
      return fresh.length
    })
    outcomes.push({ dataset: name, added, leftOut: cases.length - added })
  }
  return outcomes
}
