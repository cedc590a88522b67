import * as z from 'zod'
import { fieldsSchema } from '../document/fields.ts'
import { durationSchema } from '../document/primitives.ts'
import { checkSource } from '../kinds/code-source.ts'
import { defineTool } from './definition.ts'
import { commonToolSettings, describedSettings } from './settings.ts'

const schema = z.strictObject({
  kind: z.literal('code'),
  ...describedSettings,
  source: z.string(),
  output: fieldsSchema.optional(),
  timeoutMs: durationSchema.optional(),
  ...commonToolSettings,
})

export const code = defineTool(schema, {
  label: 'Code',
  blank: (name) => ({ name, source: 'return {}' }),
  title: { setting: 'name' },
  names: (tool) => [tool.name],
  args: ({ params = {} }) => ({ fields: params }),
  slots: () => [],
  check(tool, at, check) {
    checkSource(tool.source, at, check)
    check.declared(tool.params, [...at, 'params'])
  },

  calls: null,
  effects: null,
  keeps: null,
  needs: null,
  shares: null,
})
