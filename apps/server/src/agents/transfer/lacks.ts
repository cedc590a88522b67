import { mapInSlices } from '@skein/engine'
import { connectionsIn, own } from '@skein/flow'
import type { Named } from '../../platform/dependency.ts'
import { dependencyIndex } from '../dependents/dependency-index.ts'
import type { Lack } from './answers.ts'
import { describeItem, type Item } from './bundle.ts'
import type { CheckedImport } from './check-import.ts'
import type { Findings } from './findings.ts'

/** All that the bundle's agents and parts name, and that the organization would not have after the import. */
export async function lacksOf({ scope, catalog, documents }: CheckedImport, { needs }: Findings): Promise<Lack[]> {
  const known: Partial<Record<Named['kind'], string[]>> = {
    agent: catalog.agents.map(({ slug }) => slug),
    model: catalog.models,
    knowledge: catalog.knowledge,
    mcpServer: catalog.mcpServers,
    connection: Object.keys(catalog.connections ?? {}),
    secret: catalog.secrets,
    variable: Object.keys(catalog.variables ?? {}),
  }
  const lacks = new Map<string, Omit<Lack, 'neededBy'> & { items: Map<string, Item> }>()
  function add(kind: Lack['kind'], name: string, item: Item): void {
    const lack = lacks.get(`${kind}/${name}`) ?? { kind, name, items: new Map() }
    lack.items.set(describeItem(item), item)
    lacks.set(`${kind}/${name}`, lack)
  }
  function addIfLacking(item: Item, named: Named[]): void {
    for (const { kind, name } of named) if (name && !known[kind]?.includes(name)) add(kind, name, item)
  }

  const index = await dependencyIndex(scope)
  await mapInSlices(documents, (document) => {
    const item: Item = { kind: 'agent', name: document.slug }
    addIfLacking(item, index.neededBy(document))
    for (const { name, operation } of connectionsIn(document)) {
      const lacked = own(catalog.connections, name)?.lacks ?? {}
      if (operation && Object.hasOwn(lacked, operation)) add('operation', `${name}.${operation}`, item)
    }
  })
  for (const { item, on } of needs) addIfLacking(item, index.withFurtherNeeds([on]))
  return [...lacks.values()].map(({ items, ...lack }) => ({ ...lack, neededBy: [...items.values()] }))
}
