import { DEFAULTS } from '../../document/defaults.ts'
import { DESCRIBED_SETTINGS, SHARED } from '../shared-settings.ts'
import type { ToolWords } from '../words.ts'
import { agentWithTool } from './example.ts'

export const code: ToolWords<'code'> = {
  summary: 'Run JavaScript in a sandbox',
  settings: {
    ...DESCRIBED_SETTINGS,
    source: 'The body of a JavaScript function, which reads the arguments as `input.NAME` and returns an object.',
    output: 'The fields of that object.',
    timeoutMs: { says: SHARED.callTimeoutMs, default: DEFAULTS.codeTimeoutMs },
  },
  rules: ['`source` takes no references, and has no network.'],
  examples: [
    agentWithTool(`- kind: code
  name: add_tax
  description: Add 19% tax to a net amount.
  params: { net: { type: number } }
  source: |
    return { gross: input.net * 1.19 }`),
  ],
}
