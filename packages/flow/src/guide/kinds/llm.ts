import { DEFAULTS } from '../../document/defaults.ts'
import { SHARED } from '../shared-settings.ts'
import type { KindWords } from '../words.ts'

export const llm: KindWords<'llm'> = {
  result: 'its `output` fields, or without them { output }, the text',
  settings: {
    model: 'The name of one of the organization’s models.',
    prompt: 'The user’s message.',
    system: 'The instructions that come before it.',
    output:
      'The fields that the reply must have. A reply that does not fit is sent back once, and then fails the step.',
    attachments: 'A file or a list of files, for a model that reads them.',
    tools: 'What the model may call.',
    delegation: {
      says: 'Lets the model hand tasks to sub-agents, with the tools `delegate_task` and `spawn_agents`.',
      within: {
        templates: {
          says: 'The sub-agents by name, each `{ agent }` or `{ model, instructions }`.',
          within: {
            agent: 'An agent with exactly one required input, a string, which gets the task.',
            revision: SHARED.revision,
            description: 'Tells the model what it is for.',
            model: 'The model of a sub-agent that has no tools.',
            instructions: 'Its instructions, which take references.',
          },
        },
        inlineModels: 'Models for sub-agents that the model itself describes.',
        maxConcurrency: { says: 'How many tasks work at once.', default: DEFAULTS.delegationConcurrency },
        timeoutMs: { says: 'For each task.', default: DEFAULTS.delegationTimeoutMs },
        share: SHARED.share,
      },
    },
    history: {
      says: 'Remembers earlier turns of runs with the same `sessionId`, which a caller gives beside `input`, so it is no input of the agent. Chat pages give their own. It does nothing within a loop.',
      within: {
        turns: 'How many.',
        scope: {
          says: 'This step’s prompts and answers, or the inputs and outputs of the session’s runs.',
          default: 'step',
        },
      },
    },
    maxIterations: {
      says: 'The most calls of the model. One that still wants tools on the last fails the step.',
      default: DEFAULTS.maxIterations,
    },
    temperature: 'From 0 to 2.',
    maxOutputTokens: 'The longest reply.',
    reasoning: 'How hard a model that reasons should think.',
  },
  rules: [
    'Without `output`, the text is `<<step.NAME.output>>`. With it, read `<<step.NAME.FIELD>>`: there is then no `.output`.',
    'Declare `output` whenever a later step decides or calculates by the answer, and give a category an `enum`. The model is told the fields and their descriptions, so the prompt need not ask for JSON.',
    'The model sees only `system`, `prompt` and its attachments, so put a reference there for each value that it needs.',
    'A file in a prompt is only its name and size. Read it with a `document` step, or give it as `attachments`.',
  ],
  examples: [
    `format: 1
slug: review-reply
inputs:
  review: { type: string }
steps:
  - name: rate
    kind: llm
    model: fast
    system: Judge the customer's review.
    prompt: <<input.review>>
    output:
      mood: { type: string, enum: [happy, unhappy] }
      topics: { type: array, items: { type: string }, description: What it is about }
  - name: reply
    kind: llm
    model: fast
    prompt: |
      Answer this <<step.rate.mood>> customer: <<input.review>>
outputs:
  mood: <<step.rate.mood>>
  reply: <<step.reply.output>>`,
  ],
}
