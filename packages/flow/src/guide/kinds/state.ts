import type { KindWords } from '../words.ts'

export const state: KindWords<'state'> = {
  settings: {
    op: '`get` gives what is stored, or `null`. `set` replaces it. `addNew` adds a list’s members to a set, and gives those that were new.',
    key: 'What the value is stored under. Each agent has its own keys.',
    value: 'Required for `set`, and for `addNew`, where it is a list.',
    keep: 'The write is kept only if the whole run succeeds.',
  },
  rules: [
    'To handle each thing once, give `addNew` the things’ ids, and go on with the `value` that it gives. For one id, give a list of one, and test the result with `notEmpty`.',
    'Two steps on one key run at once unless one reads the other or names it in `after`.',
    'No test touches the deployed agent’s state. test_draft starts empty, and keeps state between tests with the same `session`. Each case of an evaluation starts from a copy of the state of people’s test runs.',
  ],
  examples: [
    `format: 1
slug: new-articles
steps:
  - { name: feed, kind: http, url: https://example.com/feed.xml, as: feed }
  - name: fresh
    kind: state
    op: addNew
    key: seen
    value: <<step.feed.body.items[*].id>>
    keep: on-success
outputs:
  ids: <<step.fresh.value>>`,
    `format: 1
slug: visits
inputs:
  user: { type: string }
steps:
  - name: before
    kind: state
    op: get
    key: visits-<<input.user>>
  - name: now
    kind: state
    op: set
    key: visits-<<input.user>>
    value: <<step.before.value ?? 0 | plus(1)>>
outputs:
  visits: <<step.now.value>>`,
  ],
}
