import { CallError, type MemoryShelf, type Ports } from '@skein/engine'
import {
  addNewState,
  deleteNotes,
  getState,
  type Shelf,
  saveNote,
  scratchShelf,
  searchNotes,
  setState,
} from '@skein/store/memory'
import type { Org } from '../base/app.ts'
import { shelfId } from './shelves.ts'

const FOUND_NOTES = 10
const LONGEST_NOTE = 10_000

/**
 * `test` is for a run whose root is a draft: every agent in it then keeps its own state and notes. With `scratch`, the
 * id of a root run, they start from those and no other run sees what they write.
 */
export function memoryPorts(org: Org, test: boolean, scratch?: string): Pick<Ports, 'state' | 'memory'> {
  const { db } = org
  const keeperOf = (agent: string) => ({ agent, test, scratch })
  async function open({ agent, scope, label }: MemoryShelf): Promise<Shelf> {
    const shelf = { agent, test, label, id: await shelfId(org, { agent, test }, scope) }
    return scratch ? scratchShelf(db, shelf, scratch) : shelf
  }
  return {
    state: {
      get: (agent, key) => getState(db, keeperOf(agent), key),
      set: (agent, key, value, callKey) => setState(db, keeperOf(agent), key, value, callKey),
      addNew: (agent, key, members, callKey) => addNewState(db, keeperOf(agent), key, members, callKey),
    },
    memory: {
      async save(shelf, text, callKey) {
        if (text.length > LONGEST_NOTE) {
          throw new CallError('limit-exceeded', `A note holds at most ${LONGEST_NOTE} characters. Save it in parts`)
        }
        return saveNote(db, await open(shelf), text, callKey)
      },
      search: async (shelf, query) => searchNotes(db, (await open(shelf)).id, query, FOUND_NOTES),
      forget: async (shelf, id) =>
        (await deleteNotes(db, { ...keeperOf(shelf.agent), shelf: (await open(shelf)).id, id })) > 0,
    },
  }
}
