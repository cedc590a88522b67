import type { Case } from '../../evaluations/datasets/case.ts'
import { type Scorer, scorerSchema } from '../../evaluations/datasets/scorers.ts'
import { STUB_KEYS } from '../runs/keys.ts'
import { bullets, fenced, paragraphs, settingNames } from './lines.ts'

const PARTS: Record<keyof Case, string> = {
  input: 'The agent’s inputs. Required.',
  expected: 'A value for any of its outputs. Required, but an output that is left out is not compared.',
  effects:
    'By the name of a step or a tool, the result that stands in for a call that changes something outside: a mail, a POST, a statement that writes. For a wait, `{ data }` is its event. A `status` from 400 fails the call.',
  approvals: 'By name, each decision: `true`, `false` or `{ approved, comment, data }`.',
  calls: 'By name, whether a step, a tool or a sub-agent must run (`true`) or must not (`false`).',
  context: 'The run’s context.',
}

const SCORERS: Record<Scorer['type'], string> = {
  equal: 'the output equals the expected value',
  contains: 'the text holds each expected text, or the list each expected member',
  pattern: 'the output matches the regular expression',
  number: 'the output is at most that far from the expected number',
  subset: 'objects have the expected keys, and lists the expected members',
  code: 'JavaScript of `input.output`, `input.expected` and `input.input` returns true',
  judge: 'the model says so',
  time: 'the run took no longer',
  cost: 'the run cost no more',
  called: 'the step or tool ran, or did not',
}

/** For the example of the topic `wait`. */
export const EXAMPLE_CASES = `- input: { invoice: A-1, email: jo@example.com }
  effects: { payment: { data: { amount: 120 } } }
  expected: { status: paid, amount: 120 }
  calls: { remind: false }
- input: { invoice: A-2, email: jo@example.com }
  effects: { remind: { messageId: m1, accepted: [jo@example.com] } }
  expected: { status: reminded }`

export function casesTopic(): string {
  const scorers = scorerSchema.options.map(({ shape: { type, ...shape } }) => {
    const settings = Object.entries(shape).map(([name, one]) => ({ name, required: !one.safeParse(undefined).success }))
    return `${type.value} (${settingNames(settings)}): ${SCORERS[type.value]}`
  })
  return paragraphs(
    'Cases are not part of the document. add_cases puts them in a dataset of the agent, and evaluate runs them on the draft.',
    bullets(Object.entries(PARTS).map(([name, says]) => `${name}: ${says}`)),
    bullets([
      'An effect or an approval that a case reaches and does not supply fails it with `effect-not-supplied`. State needs nothing.',
      'A result for a call that only reads stands in for it in evaluate, but the read is real when a person evaluates or deploys. So do not let a case depend on one. Model steps and searches always run: only test_draft has pins and failures.',
      'A case cannot expect a failure: a run that fails never passes.',
      `${STUB_KEYS}.`,
      'No time passes at a wait. With no event in `effects`, it takes `elapsed` at once.',
      'Expect what is certain, such as a category or a number, and not a model’s wording. Write a case for each path.',
    ]),
    'An expected output must be equal, unless the dataset has a scorer for that `field`. A scorer has a `type`, and passes if:',
    bullets(scorers),
    'Cases for the example of the topic wait:',
    fenced(EXAMPLE_CASES),
  )
}
