import { type Subject, stepSettingsNamed } from './subject.ts'

export const loops = {
  settings: stepSettingsNamed('forEach', 'repeat'),
  rules: [
    'A loop is a setting of a step, and not a kind. Steps never form a ring.',
    '`items` holds each result in order, so read `<<step.NAME.items[*].FIELD>>`. After a `repeat`, read `<<step.NAME.last.FIELD>>`.',
    'A step has at most one loop, and a kind with arms has none. To loop over those or over several steps, or to nest loops, put them in a `group` that loops.',
    'A step’s `if` is tested once, before its loop, and cannot read `item`. To test each member, put the `if` on a step within a group that loops.',
    '`until` does not name its own step: it reads `<<loop.result.FIELD>>`, which for a group are its outputs.',
    'To read an API page by page, `repeat` its step with the cursor `<<loop.previous.body.next>>`. That is `null` in the first round, and an optional input of an action is then left out. Test `exhausted` to know whether `max` cut the list short.',
  ],
  examples: [
    `format: 1
slug: translate-all
inputs:
  texts: { type: array, items: { type: string } }
steps:
  - name: translate
    kind: llm
    forEach: { in: <<input.texts>> }
    model: fast
    prompt: Translate into French <<item>>
outputs:
  texts: <<step.translate.items[*].output>>`,
    `format: 1
slug: polish
inputs:
  topic: { type: string }
steps:
  - name: improve
    kind: group
    repeat:
      max: 3
      until: { left: <<loop.result.isGood>>, op: eq, right: true }
    steps:
      - name: write
        kind: llm
        model: fast
        prompt: Write about <<input.topic>>. <<loop.previous.advice ?? "">>
      - name: judge
        kind: llm
        model: fast
        prompt: Judge <<step.write.output>>
        output: { isGood: { type: boolean }, advice: { type: string } }
    outputs:
      text: <<step.write.output>>
      isGood: <<step.judge.isGood>>
      advice: <<step.judge.advice>>
outputs:
  text: <<step.improve.last.text>>
  rounds: <<step.improve.items | count>>
  gaveUp: <<step.improve.exhausted>>`,
  ],
} satisfies Subject
