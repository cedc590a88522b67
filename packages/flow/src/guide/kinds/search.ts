import { SHARED } from '../shared-settings.ts'
import type { KindWords } from '../words.ts'

export const search: KindWords<'search'> = {
  settings: {
    knowledge: SHARED.knowledge,
    query: 'What to look for.',
    limit: SHARED.passages,
  },
  rules: [
    'The best passage comes first, and the list may be empty.',
    'To let a model search as often as it needs, give it a `knowledge` tool instead.',
  ],
  examples: [
    `format: 1
slug: handbook-answer
inputs:
  question: { type: string }
steps:
  - name: find
    kind: search
    knowledge: handbook
    query: <<input.question>>
  - name: answer
    kind: llm
    model: fast
    system: |
      Answer from these passages alone.
      <<step.find.passages | pluck("text") | join("\\n\\n")>>
    prompt: <<input.question>>
outputs:
  answer: <<step.answer.output>>
  sources: <<step.find.passages | pluck("source") | unique>>`,
  ],
}
