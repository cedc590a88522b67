import { SHARED } from '../shared-settings.ts'
import type { ToolWords } from '../words.ts'

export const knowledge: ToolWords<'knowledge'> = {
  summary: 'Search a collection of documents',
  settings: {
    knowledge: SHARED.knowledge,
    limit: SHARED.passages,
  },
  rules: ['The model knows it as `search_` and the collection’s name.'],
  examples: [
    `format: 1
slug: handbook-desk
inputs:
  question: { type: string }
steps:
  - name: assist
    kind: llm
    model: fast
    prompt: <<input.question>>
    tools:
      - { kind: knowledge, knowledge: handbook }
outputs:
  answer: <<step.assist.output>>`,
  ],
}
