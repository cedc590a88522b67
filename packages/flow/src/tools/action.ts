import * as z from 'zod'
import { durationSchema, templateSchema } from '../document/primitives.ts'
import { actionEffects, actionNeeds, actionSettings, actionSlots, checkAction } from '../kinds/action-call.ts'
import { defineTool } from './definition.ts'
import { commonToolSettings, toolNameSchema, toToolName } from './settings.ts'

const schema = z.strictObject({
  kind: z.literal('action'),
  ...actionSettings,
  name: toolNameSchema.optional(),
  description: z.string().optional(),
  // Not one reference to an object: which keys are fixed must be known before the step runs.
  input: z.record(z.string(), templateSchema, 'Expected the fixed inputs by name').optional(),
  timeoutMs: durationSchema.optional(),
  ...commonToolSettings,
})

export const nameOfActionTool = ({ name, operation }: z.infer<typeof schema>) => name ?? toToolName(operation)

export const action = defineTool(schema, {
  label: 'Action',
  blank: () => ({ connection: '', operation: '' }),
  title: { setting: 'operation' },
  names: (tool) => (tool.operation ? [nameOfActionTool(tool)] : []),
  args: ({ connection, operation, input = {} }) => ({ leftOf: { connection, operation, fixed: input } }),
  slots: (_tool, at) => actionSlots(at),
  check(tool, at, check) {
    checkAction(tool, at, check, { isPartial: true })
  },

  calls: null,
  effects: (tool, known) => actionEffects(tool, known).map((effect) => ({ ...effect, tool: nameOfActionTool(tool) })),
  keeps: null,
  needs: actionNeeds,
  shares: () => 'all',
})
