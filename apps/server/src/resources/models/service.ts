import { listingOf, type ModelConfig, presetOf } from '@skein/connectors/models'
import { deleteModelRow, findModelRow, listModelRows, saveModelRow } from '@skein/store/models'
import { audit } from '../../access/audit/log.ts'
import { type Actor, SYSTEM } from '../../access/rights/permissions.ts'
import { notFound } from '../../platform/errors.ts'
import { type BasedOn, refuseIfStale, versionOf } from '../../platform/stale.ts'
import type { Org, Scope } from '../context.ts'
import { removeUnlessNeeded } from '../names.ts'
import type { ModelView } from './answers.ts'
import { checkFallback } from './fallbacks.ts'
import { type StoredModel, toStoredModel } from './registry.ts'

const viewOf = async ({ name, settings, sealedKey }: StoredModel): Promise<ModelView> => ({
  name,
  ...settings,
  preset: presetOf(settings),
  hasKey: sealedKey !== null,
  listed: await listingOf(settings),
})

async function refuseStaleModel(db: Org['db'], name: string, basedOn: BasedOn): Promise<void> {
  const row = await findModelRow(db, name)
  refuseIfStale(`the model ${name}`, basedOn, row ? versionOf(toStoredModel(row)) : null)
}

export async function listModels(org: Org): Promise<(ModelView & { version: string })[]> {
  const models = [...(await org.app.models.stored.get(org)).values()]
  return Promise.all(models.map(async (model) => ({ ...(await viewOf(model)), version: versionOf(model) })))
}

/**
 * The model as it would be after an edit. A key that is left out is kept, but never for another provider or address:
 * whoever edits could otherwise have it sent to a server of their own.
 */
export async function edited(org: Org, name: string, { apiKey, ...settings }: ModelConfig): Promise<StoredModel> {
  if (apiKey !== undefined) return { name, settings, sealedKey: apiKey ? org.app.cipher.encrypt(apiKey) : null }
  const row = await findModelRow(org.db, name)
  const before = row && toStoredModel(row)
  const isSamePlace = before?.settings.provider === settings.provider && before.settings.baseUrl === settings.baseUrl
  return { name, settings, sealedKey: isSamePlace ? before.sealedKey : null }
}

/** With no actor, it is what an organization starts with. */
export function saveModel(
  org: Org & { actor?: Actor },
  name: string,
  config: ModelConfig,
  basedOn?: BasedOn,
): Promise<ModelView> {
  const save = () => storeModel(org, name, config, basedOn)
  // Deleting takes the same turn, so the fallback cannot go meanwhile.
  return config.fallback === undefined ? save() : org.app.usage.betweenDeploys(org, save)
}

async function storeModel(
  { actor = SYSTEM, ...org }: Org & { actor?: Actor },
  name: string,
  config: ModelConfig,
  basedOn?: BasedOn,
): Promise<ModelView> {
  const saved = await org.db.transaction(async (db) => {
    await refuseStaleModel(db, name, basedOn)
    checkFallback((await listModelRows(db)).map(toStoredModel), name, config)
    const model = await edited({ ...org, db }, name, config)
    await saveModelRow(db, { ...model, settings: JSON.stringify(model.settings) })
    const { provider, fallback } = config
    const details = { provider, model: config.model, fallback, newKey: Boolean(config.apiKey) || undefined }
    await audit({ db, actor }, 'model.saved', name, { ...details, host: URL.parse(config.baseUrl ?? '')?.host })
    return model
  })
  await org.app.models.stored.forget(org)
  return viewOf(saved)
}

export function deleteModel(org: Scope, name: string, basedOn?: BasedOn): Promise<void> {
  return removeUnlessNeeded(org, 'model', name, async () => {
    await org.db.transaction(async (db) => {
      await refuseStaleModel(db, name, basedOn)
      if (!(await deleteModelRow(db, name))) throw notFound(`There is no model named ${name}`)
      await audit({ ...org, db }, 'model.deleted', name)
    })
    await org.app.models.stored.forget(org)
  })
}

/** The model that every organization starts with, which the examples use. */
export const addSimulatedModel = (org: Org) =>
  saveModel(org, 'simulated', { provider: 'simulated', model: 'simulated' })
