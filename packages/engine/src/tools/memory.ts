import { MEMORY_EFFECTS, MEMORY_TOOLS, type Path } from '@skein/flow'

import { callKeyOf, callOutside, withEffect } from '../calls/outside.ts'
import { CallError, type MemoryScope } from '../ports.ts'
import type { StepContext } from '../run/step-context.ts'
import { type Callable, callable, type ToolExecutor } from './tool.ts'

const NO_SECRETS = new Map<string, string>()

export const memory: ToolExecutor<'memory'> = { callables: (_tool, at) => memoryCallables(at) }

function memoryCallables(at: Path): Callable[] {
  function scopeOf({ frame, values }: StepContext): MemoryScope {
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
        const scope = scopeOf(call)
        const save = () => memoryOf(call).save(scope, String(text), callKeyOf(call.unit))
        const write = async () => ({ saved: await callOutside(call.unit, save) })
        return withEffect(call.unit, MEMORY_EFFECTS.save, write, 'memory')
      },
    ),
    callable(
      MEMORY_TOOLS.search,
      'Search the notes that you saved earlier. An empty query gives the newest.',
      { query: { type: 'string', default: '' } },
      async ({ query }, call) => {
        const scope = scopeOf(call)
        return { notes: await callOutside(call.unit, () => memoryOf(call).search(scope, String(query))) }
      },
    ),
    callable(MEMORY_TOOLS.forget, 'Forget a saved note, by its id.', { id: { type: 'string' } }, ({ id }, call) => {
      const scope = scopeOf(call)
      const forget = () => memoryOf(call).forget(scope, String(id))
      const write = async () => ({ forgotten: await callOutside(call.unit, forget) })
      return withEffect(call.unit, MEMORY_EFFECTS.forget, write, 'memory')
    }),
  ]
}
