// What stored things name inside one agent: its inputs, outputs and steps, by their original names.

import { type AgentDocument, isObject, type Json, readDocument, type UsedName } from '@skein/flow'
import type { NameUse } from '../../platform/dependency.ts'
import type { Org } from '../context.ts'
import { findAgent } from '../registry/drafts.ts'
import { registryOf } from '../registry/registry.ts'

/** An object that is used as a map has keys without end, and none of them is a field. */
const MOST_NESTED_PATHS = 2_000

export async function namesUsedIn(org: Org, slug: string): Promise<NameUse[]> {
  ;(await registryOf(org)).agent(slug)
  const uses: NameUse[] = []
  for (const source of org.app.dependentSources) uses.push(...((await source.namesUsed?.(org, slug)) ?? []))
  return uses
}

/** Adds the path of each key in a value, at any depth. */
export function addPaths(paths: Set<string>, value: Json, prefix = ''): Set<string> {
  if (Array.isArray(value)) for (const member of value) addPaths(paths, member, prefix)
  if (!isObject(value) || (prefix && paths.size >= MOST_NESTED_PATHS)) return paths
  for (const [name, member] of Object.entries(value)) addPaths(paths.add(prefix + name), member, `${prefix}${name}.`)
  return paths
}

export const usedAs = (part: UsedName['part'], paths: Iterable<string>): UsedName[] =>
  [...paths].map((path) => ({ part, path }))

export async function draftDocument(org: Org, slug: string): Promise<AgentDocument> {
  return readDocument((await findAgent(org, slug)).draft, org.app.settings.limits).document
}

export async function deployedDocument(org: Org, slug: string): Promise<AgentDocument | undefined> {
  const registry = await registryOf(org)
  const deployed = registry.agents.get(slug)?.deployed
  return deployed ? registry.document(slug, deployed) : undefined
}
