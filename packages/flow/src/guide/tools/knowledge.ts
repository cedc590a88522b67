import { SHARED } from '../shared-settings.ts'
import type { ToolWords } from '../words.ts'
import { agentWithTool } from './example.ts'

export const knowledge: ToolWords<'knowledge'> = {
  summary: 'Search a collection of documents',
  settings: {
    knowledge: SHARED.knowledge,
    limit: SHARED.passages,
  },
  rules: ['The model knows it as `search_` and the collection’s name.'],
  examples: [agentWithTool('- { kind: knowledge, knowledge: handbook }')],
}
