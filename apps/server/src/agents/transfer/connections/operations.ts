import {
  aboutOfCarried,
  type CarriedDescription,
  type CarriedOperation,
  type ConnectionKind,
  type ConnectionSettings,
  carriedDescriptionSchema,
  connectionSettingsSchema,
  definitionOfConnection,
  fromCarriedOperation,
  packOperation,
  toCarriedDescription,
  toCarriedOperation,
  unpackOperation,
} from '@skein/connectors/connections'
import { mapInSlices } from '@skein/engine'
import * as z from 'zod'
import { invalidInput } from '../../../platform/errors.ts'
import { describeConnection } from '../../../resources/connections/describe.ts'
import type { OperationSet } from '../../../resources/connections/operation-sets.ts'
import type { Org } from '../../context.ts'
import type { BundledConnection } from '../bundle.ts'
import { parsed } from '../findings.ts'

const givenSchema = z.object({ description: carriedDescriptionSchema.optional() })

/** The operations that a bundle gives, in either form. A document is read with no setting, so nothing is fetched. */
export async function descriptionIn(org: Org, given: BundledConnection, saved?: OperationSet) {
  const { name, kind, document } = given
  const { description } = parsed(givenSchema, given)
  if (document === undefined && !description) return undefined
  const field = description ? 'description' : 'document'
  if (!definitionOfConnection(kind as ConnectionKind).source)
    throw invalidInput([{ field, message: 'Only an API has one' }])
  if (document === undefined) return description
  if (description) throw invalidInput([{ field, message: 'Give either document or description' }])
  const settings: ConnectionSettings = parsed(connectionSettingsSchema, { kind, document })
  const { about, index, packed } = await describeConnection(org, name, settings, await saved?.index())
  const operations = await mapInSlices(index, (entry, at) =>
    toCarriedOperation(unpackOperation(packed[at] as Uint8Array).stored, entry),
  )
  return toCarriedDescription(about, operations)
}

/** The saved set with `taken` added to it, or in place of those with their names. It is not stored. */
export async function withOperations(
  saved: OperationSet | undefined,
  description: CarriedDescription,
  taken: CarriedOperation[],
): Promise<OperationSet> {
  const about = saved?.about ?? aboutOfCarried(description)
  const added = await mapInSlices(taken, async (one) => fromCarriedOperation(one, about, await saved?.find(one.name)))
  const entries = [...((await saved?.index()) ?? []), ...added.map(({ entry }) => entry)]
  const index = [...new Map(entries.map((entry) => [entry.name, entry])).values()]
  const byName = new Map(added.map(({ entry, stored }) => [entry.name, stored]))
  return {
    size: index.length,
    about,
    index: async () => index,
    find: async (name) => byName.get(name) ?? saved?.find(name),
  }
}

/** Nothing uses it until it is made current. */
export async function storeOperations(org: Org, connection: string, set: OperationSet): Promise<OperationSet> {
  const index = await set.index()
  const stored = await mapInSlices(index, ({ name }) => set.find(name))
  const packed = await mapInSlices(
    stored.filter((one) => !!one),
    packOperation,
  )
  return org.app.connections.sets.add(org, connection, { about: set.about, index, packed })
}
