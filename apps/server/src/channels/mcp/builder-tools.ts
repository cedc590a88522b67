import { callBuildingTool, listBuildingTools } from '../../builder/call.ts'
import { BUILDING_INSTRUCTIONS } from '../../builder/instructions.ts'
import { savedDrafts } from '../../builder/workspace.ts'
import type { Scope } from '../context.ts'
import type { Offer } from './endpoint.ts'

export function builderTools(scope: Scope): Offer {
  const workspace = savedDrafts(scope)
  return {
    name: 'skein-builder',
    instructions: BUILDING_INSTRUCTIONS,
    list: async () =>
      listBuildingTools(workspace).map(({ name, title, description, parameters, readOnly }) => ({
        ...{ name, title, description },
        inputSchema: { ...parameters, type: 'object' },
        annotations: { readOnlyHint: readOnly },
      })),
    async call(name, args, signal) {
      const { text, isError } = await callBuildingTool(workspace, name, args, signal)
      return { content: [{ type: 'text', text }], isError }
    },
  }
}
