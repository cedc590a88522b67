import type { Root } from '../../references/parse.ts'
import type { Subject } from './subject.ts'

const ROOTS: Record<Root, [string, string]> = {
  input: ['input.NAME', 'An input of the agent.'],
  step: [
    'step.NAME.FIELD',
    'A step’s result or a part of it: `rows[0].id`, `headers["content-type"]`, or `items[*].id` for a list of each member’s `id`.',
  ],
  item: ['item', 'The member, in a step or a group with `forEach`.'],
  index: ['index', 'The place of the member or the round, from 0.'],
  loop: ['loop.previous', 'In a `repeat`, the round before, or `null`. In its `until`, `loop.result` is this round.'],
  error: ['error.NAME.message', 'Also `code`, `status` and `body`: why a step with `onError: continue` failed.'],
  run: ['run.startedAt', 'The time, in ISO 8601. Also `run.id` and `run.sessionId`.'],
  arg: ['arg.NAME', 'In a tool, an argument from the model.'],
  var: ['var.NAME', 'A variable of the organization.'],
  secret: ['secret.NAME', 'A secret of the organization, only in a request or a call to a connection.'],
  context: ['context.KEY', 'A value that came with the run, such as an end user’s id. It is treated as a secret is.'],
}

export const references = {
  terms: Object.values(ROOTS),
  rules: [
    'A reference stands within `<<` and `>>`, and begins with one of these roots. Other marks and other roots are plain text. `{{` and `}}` work too, in quotes. A backslash before a reference makes it text.',
    'A value that is one reference keeps its type. Within other text, `null` is nothing, and a list or an object is JSON.',
    '`a ?? b ?? "none"` is the first that has a value, and the last may be any JSON. `0`, `false` and `""` are values. `null`, a skipped step and a path that is not there are not.',
    'With no alternative, a skipped step skips its reader, and a path that is not there fails it.',
    'There are no operators, calls or loops within the marks. Use filters, a condition or a `code` step.',
  ],
  examples: [
    `format: 1
slug: greeting
inputs:
  name: { type: string, required: false }
  tags: { type: array, items: { type: string } }
outputs:
  text: Hello <<input.name ?? "there">>, you have <<input.tags | count>> tags.
  first: <<input.tags[0] ?? null>>
  both: { name: <<input.name>>, tags: <<input.tags>> }`,
  ],
} satisfies Subject
