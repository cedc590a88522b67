import { SHARED } from '../shared-settings.ts'
import type { KindWords } from '../words.ts'

export const subagent: KindWords<'subagent'> = {
  result: 'that agent’s outputs',
  settings: {
    agent: SHARED.agent,
    input: 'A value for each of its inputs. Every required one must be given.',
    revision: SHARED.revision,
    share: SHARED.share,
  },
  rules: [
    'Read its outputs directly, as `<<step.NAME.OUTPUT>>`.',
    'The other agent must exist, and must be deployed before its caller can be, or with it. Until then, tests run its draft.',
    'It sees only its inputs, and has its own state. For steps that one agent alone uses, a `group` is simpler.',
  ],
  examples: [
    `format: 1
slug: digest
inputs:
  article: { type: string }
steps:
  - name: shorten
    kind: subagent
    agent: summarizer
    input: { text: <<input.article>> }
outputs:
  summary: <<step.shorten.summary>>`,
  ],
}
