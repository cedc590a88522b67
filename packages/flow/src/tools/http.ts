import * as z from 'zod'
import { httpSettings } from '../document/http-request.ts'
import { durationSchema } from '../document/primitives.ts'
import { checkRequest, requestEffects, requestSlots } from '../kinds/http-request.ts'
import { defineTool } from './definition.ts'
import { commonToolSettings, describedSettings } from './settings.ts'

const schema = z.strictObject({
  kind: z.literal('http'),
  ...describedSettings,
  ...httpSettings,
  timeoutMs: durationSchema.optional(),
  ...commonToolSettings,
})

const argsOf = ({ params = {} }: z.infer<typeof schema>) => ({ fields: params })

export const http = defineTool(schema, {
  label: 'HTTP request',
  blank: (name) => ({ name, url: '' }),
  title: { setting: 'name' },
  names: (tool) => [tool.name],
  args: argsOf,
  slots: (tool, at) => requestSlots(at).map((slot) => ({ ...slot, args: argsOf(tool) })),
  check(tool, at, check) {
    checkRequest(tool, at, check)
    check.declared(tool.params, [...at, 'params'])
  },

  calls: null,
  effects: (tool) => requestEffects(tool).map((effect) => ({ ...effect, tool: tool.name })),
  keeps: null,
  needs: null,
  shares: null,
})
