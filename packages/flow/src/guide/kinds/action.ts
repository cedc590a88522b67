import { SHARED } from '../shared-settings.ts'
import type { KindWords } from '../words.ts'

export const action: KindWords<'action'> = {
  result: 'the operation’s result',
  settings: {
    connection: SHARED.connection,
    operation: SHARED.operation,
    idempotent: SHARED.idempotent,
    input: 'The operation’s inputs, as it describes them.',
  },
  rules: [
    'This is how to send mail, post to Slack, and call an API that has a description or one tool of an MCP server. A database takes an `sql` step.',
    'A mail connection has the operation `send`, with `to`, `subject`, either `text` or `markdown`, and optionally `cc`, `bcc`, `replyTo` and `attachments`. A Slack connection has `post`, with `channel` and `text`.',
    'A value within `markdown` or a Slack message is read as Markdown, unless it has the filter `escapeMarkdown`.',
    'An HTTP status from 400 fails the step. With `onError: continue`, read `<<error.NAME.status>>`, which is `null` if no answer came.',
    'Read a field that a reply may lack with a fallback, such as `?? null`.',
  ],
  examples: [
    `format: 1
slug: welcome
inputs:
  email: { type: string }
  name: { type: string }
steps:
  - name: greet
    kind: action
    connection: mail
    operation: send
    input:
      to: [<<input.email>>]
      subject: Welcome, <<input.name>>
      text: Your account is ready.
outputs:
  messageId: <<step.greet.messageId>>`,
  ],
}
