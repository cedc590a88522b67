import { DatasetRepository, type DatasetRow, GateRepository } from '@skein/store/evals'
import { requirePermission } from '../../access/rights/permissions.ts'
import type { Scope } from '../../agents/context.ts'
import type { BundledGate, Item } from '../../agents/transfer/bundle.ts'
import { differingKeys, summaryOf } from '../../agents/transfer/differences.ts'
import { ownerOf, parsed } from '../../agents/transfer/findings.ts'
import type { Arrival } from '../../agents/transfer/part.ts'
import { invalidInput } from '../../platform/errors.ts'
import { versionOf } from '../../platform/stale.ts'
import { gateSchema, loosens, writeGate } from '../gate/settings.ts'

export const itemOfGate = ({ agent }: { agent: string }): Item => ({ kind: 'gate', agent, name: agent })

/** `datasets` are those that arrive with it. */
export async function planGate(scope: Scope, given: BundledGate, arrival: Arrival, datasets: readonly DatasetRow[]) {
  const { agents, catalog, deploy, findings } = arrival
  const { agent, ...written } = given
  const item = itemOfGate(given)
  ownerOf(agents, agent)
  const rules = parsed(gateSchema, written)
  const before = await new GateRepository(scope.db).find(agent)
  const differences = before ? differingKeys(before, rules) : []
  if (before && differences.length === 0) return findings.note(item, 'same')
  // A draft that has never been live gets its gate at once, so that no other way to deploy it goes unchecked.
  const isLive = catalog.agents.some(({ slug, deployed }) => slug === agent && deployed)
  if (!deploy && (before || isLive)) {
    return findings.note(item, 'skipped', `Only a deploy of the bundle ${before ? 'changes' : 'adds'} it`)
  }
  if (before && findings.partsOptional) return findings.noteNotReplaced(item)

  const isLooser = before && loosens(before, rules)
  async function check() {
    requirePermission(scope.actor, 'agents:deploy')
    if (isLooser) requirePermission(scope.actor, 'gates:override')
    const isArriving = datasets.some((one) => one.agent === agent && one.name === rules.dataset)
    const isHere = await new DatasetRepository(scope.db).find(agent, rules.dataset)
    if (isArriving || isHere) return true
    const dataset = { kind: 'dataset', name: rules.dataset, agent } as const
    if (!findings.has(dataset)) findings.need(item, [dataset])
    throw invalidInput([{ field: 'dataset', message: `${agent} would have no dataset ${rules.dataset}` }])
  }
  if (!(await (deploy ? check() : findings.skipIfRefused(item, check)))) return undefined

  const summary = before ? summaryOf({ [isLooser ? 'loosens it by' : 'tightens']: differences }) : `On ${rules.dataset}`
  findings.note(item, before ? 'changed' : 'new', summary)
  if (deploy && findings.partsOptional) {
    const message = `This deploy is not checked by the gate that comes with ${agent}. The gate holds from the next deploy on.`
    findings.warnings.push({ code: 'gate-not-checked', severity: 'warning', agent, message })
  }
  return { agent, rules, write: (writing: Scope) => writeGate(writing, agent, rules, versionOf(before)) }
}
