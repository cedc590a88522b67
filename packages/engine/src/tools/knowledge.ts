import { toolNames } from '@skein/flow'
import { searchKnowledge } from '../kinds/search.ts'
import { callable, type ToolExecutor } from './tool.ts'

export const knowledge: ToolExecutor<'knowledge'> = {
  callables(tool) {
    const description = `Search the ${tool.knowledge} documents. Gives passages, each with the source to cite.`
    return toolNames(tool).map((name) =>
      callable(name, description, { query: { type: 'string' } }, ({ query }, context) =>
        searchKnowledge(context, tool, String(query)),
      ),
    )
  },
}
