import { SHARED } from '../shared-settings.ts'
import type { ToolWords } from '../words.ts'
import { agentWithTool } from './example.ts'

export const agent: ToolWords<'agent'> = {
  summary: 'Run another agent',
  settings: {
    agent: SHARED.agent,
    revision: SHARED.revision,
    share: SHARED.share,
  },
  rules: [
    'The model knows it by its slug with `_` for `-`, reads its `description`, and gives its inputs as arguments. The agent sees nothing else of the conversation.',
  ],
  examples: [agentWithTool('- { kind: agent, agent: summarizer }')],
}
