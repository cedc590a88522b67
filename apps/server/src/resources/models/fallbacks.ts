import type { ModelConfig } from '@skein/connectors/models'
import type { FallbackPort } from '@skein/engine'
import type { Dependency } from '../../platform/dependency.ts'
import { invalidInput } from '../../platform/errors.ts'
import type { Org } from '../context.ts'
import { Outages } from './outages.ts'
import type { StoredModel } from './registry.ts'

type ByName = ReadonlyMap<string, StoredModel>

/** Two models may name each other, so the chain ends before the first that it holds already. */
function fallbacksOf(models: ByName, name: string): string[] {
  const chain = new Set([name])
  for (const one of chain) {
    const next = models.get(models.get(one)?.settings.fallback ?? '')
    if (next && next.settings.provider !== 'simulated') chain.add(next.name)
  }
  return [...chain].slice(1)
}

export function createFallbackPort(read: () => Promise<ByName>): FallbackPort {
  const outages = new Outages()
  let known: ByName | undefined
  return {
    async of(name) {
      const models = await read()
      // An edit may be what ends an outage.
      if (models !== known) outages.clear()
      known = models
      return fallbacksOf(models, name)
    },
    outageOf: (name) => outages.outageOf(name),
    markDown: (...outage) => outages.markDown(...outage),
    markUp: (name) => outages.markUp(name),
  }
}

const MADE_UP = 'A simulated model makes up its answers and really calls tools'

/** `models` are those that are stored before the edit. */
export function checkFallback(models: StoredModel[], name: string, { provider, fallback }: ModelConfig): void {
  const refuse = (field: string, message: string) => invalidInput([{ field, message }])
  const user = provider === 'simulated' && models.find(({ settings }) => settings.fallback === name)
  if (user) throw refuse('provider', `${name} is the fallback of ${user.name}. ${MADE_UP}, so it cannot be one`)
  if (fallback === undefined) return
  if (fallback === name) throw refuse('fallback', 'A model cannot be its own fallback')
  const target = models.find((model) => model.name === fallback)
  if (!target) throw refuse('fallback', `There is no model named ${fallback}. Add it first`)
  if (target.settings.provider === 'simulated') throw refuse('fallback', `${MADE_UP}, so it cannot be a fallback`)
}

export async function fallbacksOfModels(org: Org): Promise<Dependency[]> {
  return [...(await org.app.models.stored.get(org)).values()].flatMap(({ name, settings: { fallback } }) =>
    fallback === undefined ? [] : { dependent: { kind: 'model', name }, on: { kind: 'model', name: fallback } },
  )
}
