import { EndpointRepository, TriggerRepository } from '@skein/store/triggers'
import type { Org } from '../base/app.ts'
import type { Dependency, Dependent } from '../base/dependency.ts'
import { settingsOf } from './schemas.ts'

export async function triggerDependencies({ db }: Org): Promise<Dependency[]> {
  const onAgent = (name: string, dependent: Dependent): Dependency => ({ dependent, on: { kind: 'agent', name } })
  const triggers = (await new TriggerRepository(db).list()).map((row) => {
    const kind = settingsOf(row).kind === 'schedule' ? 'schedule' : 'incomingWebhook'
    return onAgent(row.agent, { kind, name: row.name, agent: row.agent })
  })
  const endpoints = (await new EndpointRepository(db).list()).flatMap(({ name, agent }) =>
    agent === null ? [] : onAgent(agent, { kind: 'outgoingWebhook', name }),
  )
  return [...triggers, ...endpoints]
}
