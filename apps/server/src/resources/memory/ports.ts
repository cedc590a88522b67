import { CallError, type MemoryScope, type Ports } from '@skein/engine'
import {
  addNewState,
  deleteNotes,
  getState,
  type NoteScope,
  saveNote,
  scratchScope,
  searchNotes,
  setState,
} from '@skein/store/memory'
import type { Org } from '../context.ts'

const FOUND_NOTES = 10
const LONGEST_NOTE = 10_000

/**
 * `test` is for a run whose root is a draft: every agent in it then keeps its own state and notes. With `scratch`, the
 * id of a root run or a session, no other run sees what they write. They start from those, unless `startsEmpty`.
 */
export function memoryPorts(
  org: Org,
  test: boolean,
  scratch?: string,
  startsEmpty = false,
): Pick<Ports, 'state' | 'memory'> {
  const { db } = org
  const ownerOf = (agent: string) => ({ agent, test, scratch })
  const stateOf = (agent: string) => ({ ...ownerOf(agent), startsEmpty })
  async function open({ agent, scope, label }: MemoryScope): Promise<NoteScope> {
    const stored = { agent, test, label, id: await org.app.memoryScopes.idOf(org, { agent, test }, scope) }
    return scratch ? scratchScope(db, stored, scratch, startsEmpty) : stored
  }
  return {
    state: {
      get: (agent, ...rest) => getState(db, stateOf(agent), ...rest),
      set: (agent, ...rest) => setState(db, stateOf(agent), ...rest),
      addNew: (agent, ...rest) => addNewState(db, stateOf(agent), ...rest),
    },
    memory: {
      async save(scope, text, callKey) {
        if (text.length > LONGEST_NOTE) {
          throw new CallError('limit-exceeded', `A note holds at most ${LONGEST_NOTE} characters. Save it in parts`)
        }
        return saveNote(db, await open(scope), text, callKey)
      },
      search: async (scope, query) => searchNotes(db, (await open(scope)).id, query, FOUND_NOTES),
      forget: async (scope, id) =>
        (await deleteNotes(db, { ...ownerOf(scope.agent), scopeId: (await open(scope)).id, id })) > 0,
    },
  }
}
