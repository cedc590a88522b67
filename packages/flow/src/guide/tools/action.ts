import { SHARED } from '../shared-settings.ts'
import type { ToolWords } from '../words.ts'
import { agentWithTool } from './example.ts'

export const action: ToolWords<'action'> = {
  summary: 'Call an operation of a connection',
  settings: {
    connection: SHARED.connection,
    operation: SHARED.operation,
    idempotent: SHARED.idempotent,
    name: 'What the model calls, if not the operation’s name.',
    description: 'What the model reads in place of the operation’s own description.',
    input: 'The inputs that are fixed. The model neither sees nor changes them, and gives the rest.',
    timeoutMs: SHARED.callTimeoutMs,
  },
  rules: [
    'Fix what the model must not choose, such as who gets a mail.',
    'In `approval`, `arg` has the shape of the operation’s input, as in `if: { left: <<arg.body.amount>>, op: gt, right: 50 }`.',
  ],
  examples: [
    agentWithTool(`- kind: action
  connection: mail
  operation: send
  name: escalate
  description: Tell the manager of a complaint.
  input: { to: <<var.MANAGER>> }`),
  ],
}
