import { type Subject, stepSettings } from './subject.ts'

export const steps = {
  settings: stepSettings,
  rules: [
    'A step starts once every step that it names has ended, and runs whether or not anything reads it. Steps that name nothing of each other run at once.',
    'A step is skipped if its `when` or `if` does not hold, or if it reads a skipped step with no alternative. So skipping runs down a path until a `??` ends it.',
    '`after` only orders. To run a step only if another one ran, read that step, or give both the same `when`.',
    'An output that reads a skipped step is `null`. There is no step that ends a run early.',
  ],
  examples: [
    `format: 1
slug: store-then-tell
inputs:
  email: { type: string }
steps:
  - name: store
    kind: sql
    connection: shop
    query: insert into signups (email) values (<<input.email>>)
  - name: tell
    kind: action
    after: [store]
    connection: mail
    operation: send
    input: { to: <<input.email>>, subject: Welcome, text: You are signed up. }`,
  ],
} satisfies Subject
