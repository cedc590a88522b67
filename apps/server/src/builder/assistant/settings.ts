import { type AssistantSetting, findAssistantSetting, saveAssistantSetting } from '@skein/store/assistant'
import * as z from 'zod'
import { audit } from '../../access/audit/log.ts'
import type { Org, Scope } from '../../evaluations/context.ts'
import { ApiError, invalidInput } from '../../platform/errors.ts'
import { type BasedOn, refuseIfStale, versionOf } from '../../platform/stale.ts'
import { chatModels } from '../../resources/models/chat-models.ts'

const UNSET: AssistantSetting = { model: null, maxCostUsd: 1 }

export const assistantSettingSchema = z.object({
  model: z.string().max(100).nullable(),
  maxCostUsd: z.number().positive().max(1000).optional(),
})

const realChatModels = async (org: Org) => (await chatModels(org)).filter(({ provider }) => provider !== 'simulated')

function whatToSetUp(chosen: string | null, choices: string[]): string {
  const lost =
    chosen === null ? '' : `The assistant's model, ${chosen}, was deleted or is no longer a real chat model. `
  return choices.length === 0
    ? `${lost}The assistant needs a real model, since a simulated one cannot build. An admin can add one under Models.`
    : `${lost}An admin must choose the model that the assistant runs on, under Models.`
}

export async function assistantSettings(org: Org) {
  const stored = (await findAssistantSetting(org.db)) ?? UNSET
  const models = await realChatModels(org)
  const choices = models.map(({ name }) => name)
  const wanted = stored.model ?? (choices.length === 1 ? choices[0] : undefined)
  const model = choices.find((name) => name === wanted) ?? null
  return {
    /** The one that it runs on: the chosen one, or with no choice made the only real one. */
    model,
    /** What an admin chose, which may have been deleted since. */
    chosen: stored.model,
    maxCostUsd: stored.maxCostUsd,
    choices,
    /** The choices that have no price. No budget binds those, and only the limit on turns does. */
    unpriced: models.filter(({ price, listed }) => !price && !listed?.price).map(({ name }) => name),
    /** What to set up, while `model` is null. */
    missing: model === null ? whatToSetUp(stored.model, choices) : null,
    version: versionOf(stored),
  }
}

export async function requireAssistant(org: Org): Promise<{ model: string; maxCostUsd: number }> {
  const { model, maxCostUsd, missing } = await assistantSettings(org)
  if (model === null) throw new ApiError(409, 'assistant-not-set-up', missing ?? '')
  return { model, maxCostUsd }
}

export async function setAssistantSettings(
  scope: Scope,
  { model, maxCostUsd }: z.infer<typeof assistantSettingSchema>,
  basedOn?: BasedOn,
) {
  if (model !== null && !(await realChatModels(scope)).some(({ name }) => name === model))
    throw invalidInput([{ field: 'model', message: `There is no real chat model named ${model}` }])
  await scope.db.transaction(async (db) => {
    const before = (await findAssistantSetting(db)) ?? UNSET
    refuseIfStale("the assistant's setting", basedOn, versionOf(before))
    const after = { model, maxCostUsd: maxCostUsd ?? before.maxCostUsd }
    await saveAssistantSetting(db, after)
    await audit({ ...scope, db }, 'assistant.changed', model ?? 'No model chosen', { maxCostUsd: after.maxCostUsd })
  })
  return assistantSettings(scope)
}
