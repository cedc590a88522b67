import * as z from 'zod'
import { templateSchema } from '../document/primitives.ts'
import { defineTool } from './definition.ts'
import { commonToolSettings } from './settings.ts'

const schema = z.strictObject({ kind: z.literal('memory'), scope: templateSchema.optional(), ...commonToolSettings })

export const MEMORY_TOOLS = { save: 'save_memory', search: 'search_memory', forget: 'forget_memory' } as const
export const MEMORY_EFFECTS = { save: 'save a note to memory', forget: 'forget a note' }

export const memory = defineTool(schema, {
  label: 'Memory',
  blank: () => ({}),
  title: { text: 'notes' },
  names: () => Object.values(MEMORY_TOOLS),
  args: () => ({}),
  slots: (_tool, at) => [{ path: [...at, 'scope'], context: true }],
  check: null,

  calls: null,
  effects: () => [
    { description: MEMORY_EFFECTS.save, tool: MEMORY_TOOLS.save, isPlainWrite: true },
    { description: MEMORY_EFFECTS.forget, tool: MEMORY_TOOLS.forget },
  ],
  keeps: () => ['memory'],
  needs: null,
  shares: null,
})
