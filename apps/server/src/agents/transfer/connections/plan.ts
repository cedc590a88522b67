import {
  CONNECTION_KINDS,
  type ConnectionKind,
  connectionSettingsSchema,
  definitionOfConnection,
  holdsHidden,
  textsIn,
} from '@skein/connectors/connections'
import { finishInSlices } from '@skein/engine'
import { checkConnectionChange, isEqual, own, readDocument } from '@skein/flow'
import { findConnectionRow } from '@skein/store/connections'
import * as z from 'zod'
import { allows } from '../../../access/rights/permissions.ts'
import { secretsAndVariablesIn } from '../../../platform/dependency.ts'
import { ApiError, compileError } from '../../../platform/errors.ts'
import { refuseIfStale } from '../../../platform/stale.ts'
import { knownOf } from '../../../resources/connections/known.ts'
import { referencesIn, refuseFaultyReferences } from '../../../resources/connections/references.ts'
import {
  type Connection,
  ownOperationsOf,
  type SavedConnection,
  versionOfConnection,
} from '../../../resources/connections/registry.ts'
import { writeConnection } from '../../../resources/connections/save.ts'
import { checkedName } from '../../../resources/names.ts'
import type { Scope } from '../../context.ts'
import type { Planned } from '../../deploy/guards.ts'
import type { ImportRequest } from '../../deploy/schemas.ts'
import { catalogOf } from '../../registry/catalog.ts'
import type { Registry } from '../../registry/registry.ts'
import type { BundledConnection, Item } from '../bundle.ts'
import { countOf, listOf, summaryOf } from '../differences.ts'
import { type Findings, parsed } from '../findings.ts'
import type { PartPlan } from '../part.ts'
import { carriedOperations } from './export.ts'
import { descriptionIn, storeOperations, withOperations } from './operations.ts'
import { takesOwnAddresses } from './portable.ts'

/** `before` is what it replaces. */
type Arriving = Connection & { before?: SavedConnection }

export const kindSchema = z.object({ kind: z.enum(Object.keys(CONNECTION_KINDS) as ConnectionKind[]) })
const itemOf = ({ name }: { name: string }): Item => ({ kind: 'connection', name })

const NO_RIGHT = 'That takes the right connections:manage, and no key that is limited to some agents'
const mayManage = ({ actor }: Scope) => allows(actor.permissions, 'connections:manage') && !actor.agents

async function planNew(scope: Scope, given: BundledConnection, findings: Findings): Promise<Arriving | undefined> {
  const { name, document: _document, description: _description, ...written } = given
  const item = itemOf(given)
  const skip = (why: string) => findings.note(item, 'skipped', `It is not made. ${why}`)
  const description = await descriptionIn(scope, given)
  const byHand = 'Add it under Settings → Connections, or give each address in the bundle as a variable or a secret'
  if (Object.keys(written).length === 1) return skip(`The bundle has only its kind, ${given.kind}. ${byHand}`)
  const settings = parsed(connectionSettingsSchema, written)
  const texts = textsIn(settings)
  findings.need(item, secretsAndVariablesIn(referencesIn(texts)))
  if (!takesOwnAddresses(settings) || texts.some(({ text }) => holdsHidden(text))) {
    return skip(`Its address would not be this installation's own. ${byHand}`)
  }
  if (definitionOfConnection(settings.kind).source && !description)
    return skip('The bundle does not describe its operations')
  if (!mayManage(scope)) return skip(NO_RIGHT)
  const operations = description
    ? await withOperations(undefined, description, description.operations)
    : ownOperationsOf(settings.kind)
  return { name, kind: settings.kind, settings: () => settings, operations }
}

/** Its settings stay, whatever the bundle has, and so does each operation that the bundle lacks. */
async function planUpdate(
  scope: Scope,
  given: BundledConnection,
  before: SavedConnection,
  mayReplace: boolean,
  findings: Findings,
) {
  const item = itemOf(given)
  if (before.kind !== given.kind) {
    return findings.note(item, 'skipped', `Its kind is ${before.kind} here, and ${given.kind} in the bundle`)
  }
  const description = await descriptionIn(scope, given, before.operations)
  const all = description?.operations ?? []
  const here = await carriedOperations(before.operations, new Set(all.map(({ name }) => name)))
  const byName = new Map(here.map((one) => [one.name, one]))
  const added = all.filter(({ name }) => !byName.has(name))
  const changed = all.filter((one) => byName.has(one.name) && !isEqual(byName.get(one.name), one))
  const namesOf = (some: typeof all) => some.map(({ name }) => name)
  if (!description || added.length + changed.length === 0)
    return findings.note(item, 'same', 'It keeps its own settings')
  if (!mayManage(scope)) {
    return findings.note(
      item,
      'skipped',
      `It is not updated with ${listOf(namesOf([...added, ...changed]))}. ${NO_RIGHT}`,
    )
  }
  // No live agent can call an operation that is new, so a draft may have it at once.
  const [replaced, held] = mayReplace ? [changed, []] : [[], changed]
  const heldAs = findings.partsOptional ? 'leaves unchanged' : 'leaves for the deploy'
  const summary = summaryOf({ adds: namesOf(added), changes: namesOf(replaced), [heldAs]: namesOf(held) })
  if (added.length + replaced.length === 0) return findings.note(item, 'skipped', summary)
  findings.note(item, 'changed', summary)
  return {
    ...before,
    before,
    operations: await withOperations(before.operations, description, [...added, ...replaced]),
  }
}

async function refuseUnlessFree(scope: Scope, { name, settings }: Connection): Promise<true> {
  if ((await scope.app.mcpServers.byName.get(scope)).has(name))
    throw new ApiError(409, 'already-exists', `An MCP server is named ${name} already`)
  await refuseFaultyReferences(scope, textsIn(settings()))
  return true
}

/** Makes the connections that are missing, and gives those that are here the bundle's operations. */
export async function planConnections(scope: Scope, request: ImportRequest, findings: Findings) {
  const { connections } = scope.app
  const isStrictDeploy = Boolean(request.deploy && !request.partsOptional)
  const arriving: Arriving[] = []
  for (const given of request.connections ?? []) {
    const item = itemOf(given)
    const planned = await findings.checkItem(scope, item, async () => {
      checkedName(given)
      parsed(kindSchema, given)
      const before = (await connections.saved.get(scope)).get(given.name)
      if (before) return planUpdate(scope, given, before, isStrictDeploy, findings)
      const made = await planNew(scope, given, findings)
      // Drafts may arrive before the variables do. A deploy is refused instead, by `checkAgainst`.
      if (!made || !(isStrictDeploy || (await findings.skipIfRefused(item, () => refuseUnlessFree(scope, made)))))
        return
      const size = definitionOfConnection(made.kind).source
        ? `, with ${countOf(made.operations.size, 'operation')}`
        : ''
      findings.note(item, 'new', `From this installation's variables and secrets${size}`)
      return made
    })
    if (planned) arriving.push(planned)
  }

  const unsaved = { updatedAt: new Date(), updatedBy: scope.actor.name, version: 'not stored' }
  const plan: PartPlan = {
    services: () => ({ connections: connections.asIfSaved(arriving.map((one) => ({ ...one, ...unsaved }))) }),
    async prepare() {
      for (const one of arriving) {
        if (definitionOfConnection(one.kind).source)
          one.operations = await storeOperations(scope, one.name, one.operations)
      }
    },
    async write(writing) {
      for (const one of arriving) {
        const row = await findConnectionRow(writing.db, one.name)
        refuseIfStale(`the connection ${one.name}`, one.before?.version ?? null, row && versionOfConnection(row))
        await writeConnection(writing, one)
      }
    },
    async finish(isWritten) {
      if (isWritten && arriving.length > 0) await connections.saved.forget(scope)
    },
  }
  return {
    ...plan,
    /** Under the lock on deploys. The deploy's own check covers the agents that it releases, and this one the others. */
    async checkAgainst(registry: Registry, planned: readonly Planned[]) {
      for (const one of arriving) {
        const check = () =>
          one.before ? refuseIfBreaking(scope, one, registry, planned) : refuseUnlessFree(scope, one)
        await findings.check<unknown>(scope, check, itemOf(one))
      }
    },
  }
}

async function refuseIfBreaking(scope: Scope, after: Connection, registry: Registry, planned: readonly Planned[]) {
  const { limits } = scope.app.settings
  const now = await catalogOf(scope, registry, { documents: planned.map(({ document }) => document) })
  const agents = now.agents.map((agent) => {
    const next = planned.find(({ slug }) => slug === agent.slug)
    if (!next) return agent
    const released = { revision: next.revision, document: readDocument(next.document, limits).document }
    return { ...agent, deployed: next.revision, revisions: [released, ...agent.revisions] }
  })
  const known = own(now.connections, after.name)
  const described = await knownOf(after, Object.keys({ ...known?.operations, ...known?.lacks }))
  const problems = await finishInSlices(checkConnectionChange({ ...now, agents }, after.name, described, limits))
  if (problems.length > 0) throw compileError(problems)
}
