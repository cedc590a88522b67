import { mapInSlices } from '@skein/engine'
import {
  describeType,
  type Json,
  own,
  parseJson,
  secretsSentToVariables,
  stringifyJson,
  typeOfVariable,
  variableNameSchema,
} from '@skein/flow'
import { VariableRepository } from '@skein/store/variables'
import * as z from 'zod'
import { audit } from '../../access/audit/log.ts'
import { usersAmong } from '../../platform/dependency.ts'
import { checkNewName, compileError, notFound } from '../../platform/errors.ts'
import { groupBy } from '../../platform/group-by.ts'
import { type BasedOn, refuseIfStale, versionOf } from '../../platform/stale.ts'
import { refuseIfNeeded } from '../../resources/names.ts'
import type { Org, Scope } from '../context.ts'
import { dependencyIndex } from '../dependents/dependency-index.ts'
import { sourcesOf } from '../dependents/sources.ts'
import type { Registry } from '../registry/registry.ts'
import { agentsBrokenBy } from './broken-agents.ts'
import { checkTotals, checkValue } from './limits.ts'

export const variableSchema = z.strictObject({
  // The request's parser has bounded its depth.
  value: z.custom<Json>((value) => value !== undefined, 'Give the value, which may be any JSON'),
})

const typeNameOf = (value: Json) => describeType(typeOfVariable(value))

function refuseStaleVariable({ variables }: Registry, name: string, basedOn: BasedOn): void {
  const value = own(variables, name)
  refuseIfStale(`the variable ${name}`, basedOn, value === undefined ? null : versionOf(value))
}

/** `receivesSecrets` are those that some agent sends to the address in the variable. */
export async function listVariables(org: Org) {
  const index = await dependencyIndex(org)
  const sent = await mapInSlices(await sourcesOf(org), ({ document }) => secretsSentToVariables(document))
  const sentTo = groupBy(sent.flat(), ({ variable }) => variable)
  return mapInSlices(await new VariableRepository(org.db).list(), ({ name, value: text, updatedAt, updatedBy }) => {
    const value = parseJson(text)
    return {
      name,
      value,
      type: typeNameOf(value),
      updatedAt: updatedAt.toISOString(),
      updatedBy,
      version: versionOf(value),
      ...usersAmong(index.dependentsOf({ kind: 'variable', name })),
      receivesSecrets: [...new Set(sentTo.get(name)?.map(({ secret }) => secret))],
    }
  })
}

const hostIn = (value: Json | undefined) => (typeof value === 'string' && URL.parse(value)?.host) || undefined

/** It takes its turn among deploys, so neither can break what the other has checked. */
export async function putVariable(scope: Scope, name: string, value: Json, basedOn?: BasedOn) {
  checkNewName(variableNameSchema, name)
  checkValue(value, scope.app.settings.limits)
  const type = typeNameOf(value)
  await scope.app.registries.change(scope, async (registry) => {
    refuseStaleVariable(registry, name, basedOn)
    checkTotals({ ...registry.variables, [name]: value })
    const problems = await agentsBrokenBy(scope, registry, name, value)
    if (problems.length > 0) throw compileError(problems)
    // Not the value, which may be a credential that was put here by mistake. A host tells where secrets go.
    const [host, before] = [hostIn(value), hostIn(own(registry.variables, name))]
    const details = { type, host, previousHost: before === host ? undefined : before }
    await scope.db.transaction(async (db) => {
      await new VariableRepository(db).put(name, stringifyJson(value), scope.actor.name)
      await audit({ ...scope, db }, 'variable.changed', name, details)
    })
  })
  return { name, value, type }
}

/** Runs that have started keep its value. */
export function deleteVariable(scope: Scope, name: string, basedOn?: BasedOn): Promise<void> {
  return scope.app.registries.change(scope, async (registry) => {
    if (!Object.hasOwn(registry.variables, name)) throw notFound(`There is no variable ${name}`)
    refuseStaleVariable(registry, name, basedOn)
    await refuseIfNeeded(scope, 'variable', name)
    await scope.db.transaction(async (db) => {
      await new VariableRepository(db).delete(name)
      await audit({ ...scope, db }, 'variable.deleted', name)
    })
  })
}
