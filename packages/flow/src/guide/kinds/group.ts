import type { KindWords } from '../words.ts'

export const group: KindWords<'group'> = {
  result: 'its `outputs`',
  settings: {
    steps: 'Its steps, which may read each other and all that lies around the group.',
    outputs: 'All that steps outside can read of it.',
  },
  rules: [
    'Use it to loop over several steps, to test each member with an `if` or a `branch`, to ask or wait for each member, or to nest loops.',
    'With `forEach`, read `<<step.NAME.items[*].OUTPUT>>`. An output that reads a skipped step is `null`, and the filter `compact` drops those.',
    '`item` is that of the nearest `forEach`. To use an outer one within an inner loop, put it in a `transform` of the outer group, and read that.',
  ],
  examples: [
    `format: 1
slug: page-summary
inputs:
  url: { type: string }
steps:
  - name: attempt
    kind: group
    onError: continue
    steps:
      - { name: page, kind: http, url: <<input.url>>, as: article }
      - { name: gist, kind: llm, model: fast, prompt: Summarize <<step.page.body.text>> }
    outputs:
      summary: <<step.gist.output>>
outputs:
  summary: <<step.attempt.summary ?? "The page could not be read.">>`,
    `format: 1
slug: chase-overdue
inputs:
  invoices:
    type: array
    items: { type: object, fields: { email: { type: string }, daysLate: { type: integer } } }
steps:
  - name: each
    kind: group
    forEach: { in: <<input.invoices>> }
    steps:
      - name: remind
        kind: action
        if: { left: <<item.daysLate>>, op: gt, right: 14 }
        connection: mail
        operation: send
        input: { to: <<item.email>>, subject: A reminder, text: Please pay. }
      - name: done
        kind: transform
        value: { email: <<item.email>>, mail: <<step.remind.messageId>> }
    outputs:
      reminded: <<step.done.email ?? null>>
outputs:
  reminded: <<step.each.items[*].reminded | compact>>`,
  ],
}
