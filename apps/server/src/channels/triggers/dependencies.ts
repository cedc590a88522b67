import { originalPath } from '@skein/flow'
import { TriggerRepository, type TriggerRow } from '@skein/store/triggers'
import type { Org } from '../../agents/context.ts'
import type { DependentSource } from '../../agents/dependents/dependent-source.ts'
import { deployedDocument, usedAs } from '../../agents/dependents/names.ts'
import type { Dependency, Dependent, Named, NameUse } from '../../platform/dependency.ts'
import { triggerMisfits } from './fit.ts'
import { kindOf, settingsOf } from './kinds/index.ts'

function asDependent(row: TriggerRow): Dependent {
  return { kind: kindOf(settingsOf(row)).dependent, name: row.name, agent: row.agent }
}

async function triggerDependencies({ db }: Org): Promise<Dependency[]> {
  const rows = await new TriggerRepository(db).list()
  return rows.flatMap((row) => {
    const settings = settingsOf(row)
    const needed: Named[] = [{ kind: 'agent', name: row.agent }, ...(kindOf(settings).needs?.(settings) ?? [])]
    return needed.map((on) => ({ dependent: asDependent(row), on }))
  })
}

async function namesUsedByTriggers(org: Org, slug: string): Promise<NameUse[]> {
  const deployed = await deployedDocument(org, slug)
  const inputs = deployed
    ? Object.keys(deployed.inputs ?? {}).map((name) => originalPath(deployed, 'inputs', [name]))
    : []
  return (await new TriggerRepository(org.db).list(slug)).map((row) => {
    const stored = settingsOf(row)
    return { dependent: asDependent(row), names: usedAs('inputs', kindOf(stored).inputs.namesUsed(stored, inputs)) }
  })
}

export const triggerDependents: DependentSource = {
  dependencies: triggerDependencies,
  namesUsed: namesUsedByTriggers,
  triggerMisfits,
  async deleteAgent({ db }, agent) {
    const triggers = (await new TriggerRepository(db).list(agent)).map(({ name }) => name)
    await new TriggerRepository(db).delete({ agent })
    return { deletedWith: { triggers } }
  },
}
