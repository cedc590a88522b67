import {
  type CarriedOperation,
  definitionOfConnection,
  toCarriedDescription,
  toCarriedOperation,
} from '@skein/connectors/connections'
import { mapInSlices } from '@skein/engine'
import { type AgentDocument, connectionsIn } from '@skein/flow'
import type { OperationSet } from '../../../resources/connections/operation-sets.ts'
import type { Scope } from '../../context.ts'
import { dependencyIndex } from '../../dependents/dependency-index.ts'
import type { BundledConnection, LeftOut } from '../bundle.ts'
import { canTravel } from './portable.ts'

/** Those of `names` that the set has. */
export async function carriedOperations(set: OperationSet, names: ReadonlySet<unknown>): Promise<CarriedOperation[]> {
  const entries = (await set.index()).filter(({ name }) => names.has(name))
  const found = await mapInSlices(entries, async (entry) => {
    const stored = await set.find(entry.name)
    return stored ? [toCarriedOperation(stored, entry)] : []
  })
  return found.flat()
}

/** Those that `documents` call, each with the operations that they call, and those that the triggers of `owners` use. */
export async function exportConnections(
  scope: Scope,
  documents: AgentDocument[],
  owners: string[],
  leftOut: LeftOut[],
) {
  const saved = await scope.app.connections.saved.get(scope)
  if (saved.size === 0) return []
  const calls = (await mapInSlices(documents, connectionsIn)).flat()
  const index = await dependencyIndex(scope)
  const needs = [...calls, ...owners.flatMap((slug) => index.neededByPartsOf(slug))]
  const used = [...saved.values()].filter(({ name }) =>
    needs.some((one) => one.kind === 'connection' && one.name === name),
  )
  return mapInSlices(used, async ({ name, kind, settings, operations }): Promise<BundledConnection> => {
    const { source } = definitionOfConnection(kind)
    const own = Object.entries(settings()).filter(([key]) => !source?.keys.includes(key))
    const given = Object.fromEntries(own) as ReturnType<typeof settings>
    const travels = canTravel(given)
    if (!travels) {
      const message =
        'Its settings stay here. They travel only if each address and credential is a variable or a secret'
      leftOut.push({ kind: 'connection', name, message })
    }
    const called = new Set(calls.filter((one) => one.name === name).map(({ operation }) => operation))
    const description = source && toCarriedDescription(operations.about, await carriedOperations(operations, called))
    return { name, kind, ...(travels && given), ...(description && { description }) }
  })
}
