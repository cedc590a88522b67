import { SHARED } from '../shared-settings.ts'
import type { ToolWords } from '../words.ts'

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
  examples: [
    `format: 1
slug: researcher
inputs:
  question: { type: string }
steps:
  - name: assist
    kind: llm
    model: fast
    prompt: <<input.question>>
    tools:
      - { kind: agent, agent: summarizer }
outputs:
  answer: <<step.assist.output>>`,
  ],
}
