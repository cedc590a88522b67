import type { ToolWords } from '../words.ts'

export const memory: ToolWords<'memory'> = {
  summary: 'Save, search and forget notes that outlast the run',
  settings: {
    scope: 'Keeps notes apart, such as by customer. It may read `<<context.KEY>>`.',
  },
  rules: [
    'Say in `system` what is worth a note. For the earlier turns of a conversation, use the step’s `history` instead.',
  ],
  examples: [
    `format: 1
slug: concierge
inputs:
  question: { type: string }
  customer: { type: string }
steps:
  - name: assist
    kind: llm
    model: fast
    prompt: <<input.question>>
    tools:
      - { kind: memory, scope: <<input.customer>> }
outputs:
  answer: <<step.assist.output>>`,
  ],
}
