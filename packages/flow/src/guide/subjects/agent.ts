import { type AgentDocument, agentSchema } from '../../document/agent.ts'
import { describeSettings } from '../settings.ts'
import type { WordsFor } from '../words.ts'
import type { Subject } from './subject.ts'

const DOCUMENT: WordsFor<AgentDocument> = {
  format: 'The version of the format.',
  slug: 'The agent’s id: at most 60 lower-case letters, digits and `-`.',
  name: 'What people see.',
  description: 'What it does. A model that has it as a tool reads this.',
  inputs: 'What a run is given.',
  outputs: 'What a run gives back: each name with its value, usually one reference. Their types are inferred.',
  limits: {
    says: 'They bind the run and every run below it.',
    within: {
      timeoutMs: 'Its working time.',
      maxCostUsd: 'What its model calls may cost.',
      allowedHosts: 'The only hosts that it may reach.',
    },
  },
  originalNames: 'Written by a rename. Leave it as it is.',
  layout: {
    says: 'Where the canvas draws each step. It has no effect on a run, and may be left out.',
    within: { x: 'From the left.', y: 'From the top.' },
  },
  steps: 'Their order has no effect on a run.',
}

export const agent = {
  settings: describeSettings([agentSchema.shape], DOCUMENT, 'agent'),
  rules: [
    'There are no edges, and no start or end step. Edges follow from references, `when` and `after`.',
    'Schedules, webhooks and other triggers are not part of the document. A person adds them in the studio.',
    'In YAML, put single quotes around a value that holds `: ` or ` #` or begins with `{{`, and within `{ }` or `[ ]` around one that holds a comma, a bracket or a brace. Write longer text, code and SQL as a `|` block.',
    'Quote a text that YAML would read as a number, such as `"007"`.',
  ],
  examples: [
    `format: 1
slug: support-router
description: Sorts a message, and answers it or hands it to a person.
inputs:
  message: { type: string }
steps:
  - name: classify
    kind: llm
    model: fast
    system: Sort the customer's message.
    prompt: <<input.message>>
    output:
      category: { type: string, enum: [billing, other] }
  - name: route
    kind: branch
    arms:
      - name: billing
        if: { left: <<step.classify.category>>, op: eq, right: billing }
  - name: answer
    kind: llm
    when: route.billing
    model: fast
    prompt: |
      Answer this question about a bill: <<input.message>>
  - name: hand_over
    kind: transform
    when: route.otherwise
    value: { text: Someone will write to you. }
outputs:
  category: <<step.classify.category>>
  reply: <<step.answer.output ?? step.hand_over.text>>`,
  ],
} satisfies Subject
