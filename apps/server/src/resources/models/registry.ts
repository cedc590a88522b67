import type { ModelConfig } from '@skein/connectors/models'
import { createModelPort, embed } from '@skein/connectors/models'
import type { ModelBill, ModelPort } from '@skein/engine'
import { CallError } from '@skein/engine'
import { listModelRows, type ModelRow } from '@skein/store/models'
import type { Cipher } from '../../platform/cipher.ts'
import type { Platform } from '../../platform/context.ts'
import { OrgCache } from '../../platform/org-cache.ts'
import type { OrgHandle } from '../../platform/org-handles.ts'
import type { Budgets } from '../budget/budgets.ts'
import { readFile } from '../files/service.ts'
import { createFallbackPort } from './fallbacks.ts'
import { countOutsideRuns } from './outside-runs.ts'
import { ModelRateLimiters } from './rate-limits.ts'

export type ModelSettings = Omit<ModelConfig, 'apiKey'>
export type StoredModel = { name: string; settings: ModelSettings; sealedKey: string | null }

export const toStoredModel = ({ name, settings, sealedKey }: ModelRow): StoredModel => ({
  name,
  settings: JSON.parse(settings),
  sealedKey,
})

export function unseal(cipher: Cipher, { name, settings, sealedKey }: StoredModel): ModelConfig {
  try {
    return { ...settings, apiKey: sealedKey === null ? undefined : cipher.decrypt(sealedKey) }
  } catch (error) {
    throw new CallError('model-error', `The key of the model "${name}" cannot be read. ${(error as Error).message}`)
  }
}

/** Each organization's models, and the calls to them. */
export class Models {
  /** By name, so that a model call reads no database. */
  readonly stored: OrgCache<Map<string, StoredModel>>
  /** An edit makes a new stored model, so nothing here goes stale. */
  private readonly unsealed = new WeakMap<StoredModel, ModelConfig>()
  private readonly limiters: ModelRateLimiters
  /** By organization. A port remembers which features each model has refused. */
  private readonly ports = new Map<string, ModelPort>()

  constructor(
    private readonly app: Pick<Platform, 'settings' | 'cipher' | 'peers' | 'orgs'>,
    private readonly budgets: Budgets,
  ) {
    this.limiters = new ModelRateLimiters(app.peers)
    this.stored = new OrgCache(
      app,
      'models',
      async ({ db }) => new Map((await listModelRows(db)).map((row) => [row.name, toStoredModel(row)])),
    )
  }

  async configOf(org: OrgHandle, name: string): Promise<ModelConfig | undefined> {
    const stored = (await this.stored.get(org)).get(name)
    if (!stored) return undefined
    const config = this.unsealed.get(stored) ?? unseal(this.app.cipher, stored)
    this.unsealed.set(stored, config)
    return config
  }

  /** The provider's id that a model's name stands for now. */
  async providerIdOf(org: OrgHandle, name: string): Promise<string | undefined> {
    return (await this.stored.get(org)).get(name)?.settings.model
  }

  portOf(org: OrgHandle): ModelPort {
    const port = this.ports.get(org.id) ?? this.createPort(this.app.orgs.bind(org))
    this.ports.set(org.id, port)
    return port
  }

  /** One vector for each text, in order. Fails with a `CallError`. Without `onBill`, it counts as outside any run. */
  async embed(
    org: OrgHandle,
    name: string,
    texts: readonly string[],
    signal: AbortSignal,
    onBill?: (bill: ModelBill) => void,
  ) {
    const config = await this.configOf(org, name)
    if (!config) throw new CallError('model-error', `There is no model named "${name}"`)
    const guard = this.budgets.guardOf(org)
    return embed({ name, config, guard, onBill: onBill ?? countOutsideRuns(org, name) }, texts, signal)
  }

  private createPort(org: OrgHandle): ModelPort {
    const port = createModelPort({
      find: (name) => this.configOf(org, name),
      limiterOf: (name) => this.limiters.of(org.id, name),
      readFile: async ({ id }) => (await readFile(org, id)).bytes,
      limits: this.app.settings.limits,
      guard: this.budgets.guardOf(org),
    })
    return { ...port, fallbacks: createFallbackPort(() => this.stored.get(org)) }
  }
}
