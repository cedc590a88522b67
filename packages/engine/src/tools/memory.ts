import { MEMORY_TOOLS, type Path } from '@skein/flow'
import { MEMORY_EFFECTS } from '../calls/effects.ts'
import { callKeyOf, callOutside, withEffect } from '../calls/outside.ts'
import { CallError, type MemoryShelf } from '../ports.ts'
import type { StepContext } from '../run/step-context.ts'
import { type Callable, callable } from './tool.ts'

const NO_SECRETS = new Map<string, string>()

export function memoryTools(at: Path): Callable[] {
  function shelfOf({ frame, values }: StepContext): MemoryShelf {
    const path = [...at, 'scope']
    const scope = values.with({ secrets: NO_SECRETS })
    // Otherwise every caller without a scope would share one set of notes.
    if (scope.optional(path) === null && values.referencesAt(path).length > 0) {
      throw new CallError('missing-value', "The memory's scope has no value")
    }
    return { agent: frame.document.slug, scope: scope.text(path), label: values.text(path) }
  }
  const memoryOf = ({ unit }: StepContext) => unit.runtime.ports.memory

  return [
    callable(
      MEMORY_TOOLS.save,
      'Save a note to remember in later conversations.',
      { text: { type: 'string' } },
      ({ text }, call) => {
        const shelf = shelfOf(call)
        const save = () => memoryOf(call).save(shelf, String(text), callKeyOf(call.unit))
        const write = async () => ({ saved: await callOutside(call.unit, save) })
        return withEffect(call.unit, MEMORY_EFFECTS.save, write, 'memory')
      },
    ),
    callable(
      MEMORY_TOOLS.search,
      'Search the notes that you saved earlier. An empty query gives the newest.',
      { query: { type: 'string', default: '' } },
      async ({ query }, call) => {
        const shelf = shelfOf(call)
        return { notes: await callOutside(call.unit, () => memoryOf(call).search(shelf, String(query))) }
      },
    ),
    callable(MEMORY_TOOLS.forget, 'Forget a saved note, by its id.', { id: { type: 'string' } }, ({ id }, call) => {
      const shelf = shelfOf(call)
      const forget = () => memoryOf(call).forget(shelf, String(id))
      const write = async () => ({ forgotten: await callOutside(call.unit, forget) })
      return withEffect(call.unit, MEMORY_EFFECTS.forget, write, 'memory')
    }),
  ]
}
