import {
  type About,
  type Description,
  type OperationSummary,
  type StoredOperation,
  unpackOperation,
} from '@skein/connectors/connections'
import type { Operation } from '@skein/flow'
import {
  addOperationSet,
  deleteUnusedOperationSets,
  indexOfOperationSet,
  type OperationSetRow,
  packedOperation,
} from '@skein/store/connections'
import { LRUCache } from 'lru-cache'
import type { Platform } from '../../platform/context.ts'
import { Loop } from '../../platform/loop.ts'
import type { OrgHandle } from '../../platform/org-handles.ts'

const CACHED_CHARACTERS = 16_000_000
const SWEEP_MS = 600_000

/** A connection's operations at one time. Each is read when it is asked for. */
export type OperationSet = {
  /** Of one that is stored. */
  id?: string
  size: number
  about: About
  index(): Promise<OperationSummary[]>
  find(name: string): Promise<StoredOperation | undefined>
}

export function setOfOperations(operations: Operation[]): OperationSet {
  return {
    size: operations.length,
    about: {},
    index: async () =>
      operations.map(({ name, summary, description, effect }) => ({ name, summary, effect, words: description })),
    async find(name) {
      const operation = operations.find((one) => one.name === name)
      return operation && { operation }
    },
  }
}

type Index = { list: OperationSummary[]; positions: Map<string, number> }

/** Stored sets never change, so what was read of one is kept by its id. */
export class OperationSets {
  private readonly indexes = new LRUCache<string, Index>({ maxSize: CACHED_CHARACTERS })
  private readonly operations = new LRUCache<string, StoredOperation>({ maxSize: CACHED_CHARACTERS })

  /** `org` must be no transaction, since the set outlives it. */
  open(org: OrgHandle, { id, size, about }: OperationSetRow): OperationSet {
    return {
      id,
      size,
      about: JSON.parse(about),
      index: async () => (await this.indexOf(org, id)).list,
      find: (name) => this.find(org, id, name),
    }
  }

  /** Nothing uses it until it is made current. */
  async add(org: OrgHandle, connection: string, { about, index, packed }: Description): Promise<OperationSet> {
    const texts = { about: JSON.stringify(about), index: JSON.stringify(index) }
    return this.open(org, await addOperationSet(org.db, { connection, ...texts, packed }))
  }

  private async indexOf({ db }: OrgHandle, id: string): Promise<Index> {
    const known = this.indexes.get(id)
    if (known) return known
    const text = await indexOfOperationSet(db, id)
    const list: OperationSummary[] = JSON.parse(text)
    const index = { list, positions: new Map(list.map(({ name }, position) => [name, position])) }
    this.indexes.set(id, index, { size: text.length })
    return index
  }

  private async find(org: OrgHandle, id: string, name: string): Promise<StoredOperation | undefined> {
    const key = `${id} ${name}`
    const known = this.operations.get(key)
    if (known) return known
    const position = (await this.indexOf(org, id)).positions.get(name)
    if (position === undefined) return undefined
    const { stored, size } = unpackOperation(await packedOperation(org.db, id, position))
    this.operations.set(key, stored, { size })
    return stored
  }
}

export const createOperationSweeper = ({ log, unbound }: Pick<Platform, 'log' | 'unbound'>) =>
  new Loop({ log }, 'Deleting replaced operations', SWEEP_MS, () => deleteUnusedOperationSets(unbound))
