import { type JsonObject, originalPath } from '@skein/flow'
import { EndpointRepository, TriggerRepository, type TriggerRow } from '@skein/store/triggers'
import { addPaths, deployedDocument, usedAs } from '../agents/names.ts'
import type { Org } from '../base/app.ts'
import type { Dependency, Dependent, NameUse } from '../base/dependency.ts'
import { settingsOf } from './schemas.ts'

function asDependent(row: TriggerRow): Dependent {
  return {
    kind: settingsOf(row).kind === 'schedule' ? 'schedule' : 'incomingWebhook',
    name: row.name,
    agent: row.agent,
  }
}

export async function triggerDependencies({ db }: Org): Promise<Dependency[]> {
  const onAgent = (name: string, dependent: Dependent): Dependency => ({ dependent, on: { kind: 'agent', name } })
  const triggers = (await new TriggerRepository(db).list()).map((row) => onAgent(row.agent, asDependent(row)))
  const endpoints = (await new EndpointRepository(db).list()).flatMap(({ name, agent }) =>
    agent === null ? [] : onAgent(agent, { kind: 'outgoingWebhook', name }),
  )
  return [...triggers, ...endpoints]
}

/** A webhook fills every input, whether it maps it or not. */
export async function namesUsedByTriggers(org: Org, slug: string): Promise<NameUse[]> {
  const deployed = await deployedDocument(org, slug)
  const inputs = deployed
    ? Object.keys(deployed.inputs ?? {}).map((name) => originalPath(deployed, 'inputs', [name]))
    : []
  return (await new TriggerRepository(org.db).list(slug)).map((row) => {
    const settings = settingsOf(row)
    const paths =
      settings.kind === 'schedule'
        ? addPaths(new Set(), settings.input as JsonObject)
        : new Set([...inputs, ...Object.keys(settings.mapping)])
    return { dependent: asDependent(row), names: usedAs('inputs', paths) }
  })
}
