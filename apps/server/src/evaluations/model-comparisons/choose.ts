import { readDocument, withValueAt } from '@skein/flow'
import { ModelComparisonRepository } from '@skein/store/evals'
import { requireAgents } from '../../access/rights/permissions.ts'
import { agentId, type DraftEdit, prepareEdits, writeDrafts } from '../../agents/registry/drafts.ts'
import { ApiError, invalidInput } from '../../platform/errors.ts'
import type { Scope } from '../context.ts'
import { comparedSteps } from './compared-steps.ts'
import type { Place } from './places.ts'
import { type ComparisonKey, entriesOf, findComparison } from './service.ts'

/**
 * Puts a model into the drafts of the steps that were compared, all or none. The present model undoes the choice. A draft
 * keeps its comments, as with any save that gives no text.
 */
export async function chooseModel(scope: Scope, key: ComparisonKey, model: string): Promise<{ changed: number }> {
  const comparison = await findComparison(scope, key)
  const present = comparison.present.model
  const refuse = (message: string) => invalidInput([{ field: 'model', message }])
  if (!entriesOf(comparison).some((entry) => entry.model === model)) throw refuse(`${model} was not compared`)
  if (!(await scope.app.models.stored.get(scope)).has(model)) throw refuse(`The model ${model} has been deleted`)

  const { drafts, now, steps } = await comparedSteps(scope, comparison)
  // A list of inline models that offers it already would name it twice.
  const isOffered = (place: Place) => now.some((one) => one !== place && one.key === place.key && one.model === model)
  const wanted = steps
    .filter(({ state }) => state === 'present' || state === 'chosen')
    .map(({ place }) => ({ place, to: isOffered(place) ? present : model }))
  const places = wanted.filter(({ to }) => to !== present).map(({ place }) => place.key)
  if (model !== present && places.length === 0) {
    const message = `No step that was compared can take ${model} now, so no draft was changed`
    throw new ApiError(409, 'nothing-to-change', message)
  }

  const changes = wanted.filter(({ place, to }) => place.model !== to)
  const edits = [...drafts.values()].flatMap((agent): DraftEdit[] => {
    const own = changes.filter(({ place }) => place.agent === agent.slug)
    if (own.length === 0) return []
    const { places: stepPaths } = readDocument(agent.draft, scope.app.settings.limits)
    const draft = own.reduce((edited, { place, to }) => {
      const at = stepPaths.get(place.step)
      return at ? withValueAt(edited, [...at, ...place.path], to) : edited
    }, agent.draft)
    return [{ slug: agent.slug, draft, id: agentId(agent), version: agent.draftVersion, isFirstTry: true }]
  })
  requireAgents(
    scope.actor,
    edits.map(({ slug }) => slug),
  )
  const prepared = await prepareEdits(edits)
  const choice = model === present ? null : { model, places, by: scope.actor.name, at: Date.now() }
  await scope.db.transaction(async (db) => {
    await writeDrafts({ ...scope, db }, prepared)
    await new ModelComparisonRepository(db).setChoice(comparison.id, choice)
  })
  return { changed: changes.length }
}
