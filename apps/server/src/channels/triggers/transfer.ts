import { type AgentDocument, isEqual, parseJson, stringifyJson } from '@skein/flow'
import { TriggerRepository, type TriggerRow } from '@skein/store/triggers'
import type { Scope } from '../../agents/context.ts'
import type { BundledTrigger, Item, LeftOut } from '../../agents/transfer/bundle.ts'
import { differingKeys, summaryOf } from '../../agents/transfer/differences.ts'
import { ownerOf, parsed } from '../../agents/transfer/findings.ts'
import type { Arrival, BundledAgents, BundlePart } from '../../agents/transfer/part.ts'
import { triggerDependents } from './dependencies.ts'
import { triggerMisfits } from './fit.ts'
import { addressOf } from './kinds/address-view.ts'
import { kindOf, type PutTriggerRequest, settingsIn, settingsOf, triggerSchema } from './kinds/index.ts'
import { checkTrigger, secretOf, versionOfTrigger } from './service.ts'

const itemOf = ({ agent, name }: { agent: string; name: string }): Item => ({ kind: 'trigger', agent, name })

/** With the defaults of today, which one that an earlier release stored may lack. */
function presentSettings(row: TriggerRow, document: AgentDocument) {
  const stored = settingsOf(row)
  const settings = kindOf(stored).inputs.toPresentNames(stored, document)
  return triggerSchema.safeParse(settings).data ?? settings
}

async function exportTriggers({ db }: Scope, agents: BundledAgents, leftOut: LeftOut[]): Promise<BundledTrigger[]> {
  const rows = await new TriggerRepository(db).list()
  return [...agents].flatMap(([agent, document]) =>
    rows
      .filter((row) => row.agent === agent)
      .map((row) => {
        const message = 'Its context stays here, since it may hold credentials. Give it one where it is imported'
        if (row.sealedContext) leftOut.push({ ...itemOf(row), message })
        return { agent, name: row.name, ...presentSettings(row, document), ...(!row.enabled && { enabled: false }) }
      }),
  )
}

/** A secret or a context that the bundle does not give is kept, and so is no difference. */
function differencesOf(
  { app: { cipher } }: Scope,
  row: TriggerRow,
  request: PutTriggerRequest,
  document: AgentDocument,
) {
  const { secret, context, sensitive } = request
  const stored = row.sealedContext ? parseJson(cipher.decrypt(row.sealedContext)) : { context: {} }
  return [
    ...differingKeys(presentSettings(row, document), parseJson(stringifyJson(settingsIn(request)))),
    ...(secret !== undefined && secret !== (row.sealedSecret && cipher.decrypt(row.sealedSecret)) ? ['secret'] : []),
    ...(context && !isEqual(stored, { context, ...(sensitive && { sensitive }) }) ? ['context'] : []),
  ]
}

async function planTrigger(scope: Scope, given: BundledTrigger, row: TriggerRow | undefined, arrival: Arrival) {
  const { agents, deploy, findings } = arrival
  const { agent, name, ...written } = given
  const item = itemOf(given)
  const document = ownerOf(agents, agent)
  const request: PutTriggerRequest = parsed(triggerSchema, written)
  const settings = settingsIn(request)
  const kind = kindOf(settings)
  findings.need(item, [...(kind.needs?.(settings) ?? []), ...(kind.watches?.(settings) ?? [])])
  const differences = row ? differencesOf(scope, row, request, document) : []
  const pause = (row ? row.enabled : request.enabled) === false && (row ? 'It stays paused' : 'It starts paused')
  if (row && differences.length === 0) {
    if (deploy) await kind.inputs.check(scope, settings, document.inputs ?? {})
    return findings.note(item, 'same', pause || undefined)
  }
  if (row && findings.partsOptional) return findings.noteNotReplaced(item)
  if (!deploy) return findings.note(item, 'skipped', `Only a deploy of the bundle ${row ? 'changes' : 'adds'} it`)

  // Whether one that is here runs is this installation's own decision.
  const edit = { ...request, enabled: row ? undefined : request.enabled }
  const save = await checkTrigger(scope, { agent, name }, edit, document, [...agents.keys()])
  const kept = row && !differences.includes('kind') ? row : null
  const { sealedSecret } = secretOf(scope, edit, kept)
  const sentences = [
    row ? summaryOf({ changes: kept ? differences : ['kind'] }) : `A ${kind.label}`,
    row?.token && !kept && 'Its address stops working',
    kind.needsSecret?.(settings, sealedSecret !== null) &&
      "It refuses deliveries until you give it its sender's secret",
    pause,
  ]
  findings.note(item, row ? 'changed' : 'new', sentences.filter(Boolean).join('. '))
  return async (writing: Scope) => {
    const { row: saved, secret } = await save(writing, row ? versionOfTrigger(row) : null)
    if (!kind.folder || (saved.token === row?.token && !secret)) return
    findings.addresses.push({ agent, name, ...addressOf(writing, kind.folder, saved.token), ...(secret && { secret }) })
  }
}

export const triggersInBundles: BundlePart = {
  owners: async ({ db }) => (await new TriggerRepository(db).list()).map(({ agent }) => agent),
  export: (scope, agents, leftOut) => ({ triggers: () => exportTriggers(scope, agents, leftOut) }),
  async plan(scope, arrival) {
    const { bundle, agents, findings } = arrival
    const rows = (await new TriggerRepository(scope.db).list()).filter(({ agent }) => agents.has(agent))
    const writes: { agent: string; name: string; write(scope: Scope): Promise<void> }[] = []
    for (const given of bundle.triggers ?? []) {
      const { agent, name } = given
      const row = rows.find((one) => one.agent === agent && one.name === name)
      const write = await findings.checkItem(scope, itemOf(given), (checking) =>
        planTrigger(checking, given, row, arrival),
      )
      if (write) writes.push({ agent, name, write })
    }
    for (const row of rows) findings.noteIfKept(itemOf(row))

    const stays = (row: TriggerRow) => !writes.some(({ agent, name }) => agent === row.agent && name === row.name)
    return {
      services: ({ dependentSources }) => ({
        dependentSources: dependentSources.map((source) =>
          source === triggerDependents
            ? { ...source, triggerMisfits: (org, deployed, next) => triggerMisfits(org, deployed, next, stays) }
            : source,
        ),
      }),
      async write(writing) {
        for (const { write } of writes) await write(writing)
      },
    }
  },
}
