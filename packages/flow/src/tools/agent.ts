import * as z from 'zod'
import type { AgentCall } from '../compile/catalog.ts'
import { countSchema, shareSchema } from '../document/primitives.ts'
import type { Path } from '../json.ts'
import { defineTool } from './definition.ts'
import { commonToolSettings, toToolName } from './settings.ts'

const schema = z.strictObject({
  kind: z.literal('agent'),
  agent: z.string(),
  revision: countSchema.optional(),
  share: shareSchema.optional(),
  ...commonToolSettings,
})

/** A call that a model makes, through a tool or by delegating. */
export function toolCallAt({ agent, revision }: { agent: string; revision?: number }, path: Path): AgentCall {
  return { agent, revision, via: 'tool', path: [...path] }
}

export const agent = defineTool(schema, {
  label: 'Agent',
  blank: () => ({ agent: '' }),
  title: { setting: 'agent' },
  names: (tool) => [toToolName(tool.agent)],
  args: (tool, at) => ({ of: toolCallAt(tool, at) }),
  slots: () => [],
  check(tool, at, check) {
    check.calleeInputs(toolCallAt(tool, at))
  },

  calls: (tool, at) => [toolCallAt(tool, at)],
  effects: null,
  keeps: null,
  needs: null,
  shares: (tool) => tool.share ?? [],
})
