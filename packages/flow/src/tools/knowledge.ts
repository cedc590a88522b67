import * as z from 'zod'
import { countSchema } from '../document/primitives.ts'
import { defineTool } from './definition.ts'
import { commonToolSettings, toToolName } from './settings.ts'

const schema = z.strictObject({
  kind: z.literal('knowledge'),
  knowledge: z.string(),
  limit: countSchema.optional(),
  ...commonToolSettings,
})

export const knowledge = defineTool(schema, {
  label: 'Knowledge',
  blank: () => ({ knowledge: '' }),
  title: { setting: 'knowledge' },
  names: (tool) => [toToolName(`search_${tool.knowledge}`)],
  args: () => ({}),
  slots: () => [],
  check: null,

  calls: null,
  effects: null,
  keeps: null,
  needs: (tool, at) => [{ kind: 'knowledge', name: tool.knowledge, path: [...at, 'knowledge'] }],
  shares: null,
})
