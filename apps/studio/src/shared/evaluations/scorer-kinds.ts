import { formatCost, formatDuration } from '../../ui/index.ts'
import type { Scorer } from './queries.ts'

const CODE =
  '// input.output, input.expected and input.input\nreturn { pass: input.output === input.expected, reason: null }'

type Kind = { label: string; hint: string; blank(field: string): Scorer }

export const SCORER_KINDS: Record<Scorer['type'], Kind> = {
  equal: {
    label: 'Equal',
    hint: 'The output equals the expected value.',
    blank: (field) => ({ type: 'equal', field }),
  },
  contains: {
    label: 'Contains',
    hint: 'The text holds the expected text, or the list holds each expected member.',
    blank: (field) => ({ type: 'contains', field }),
  },
  pattern: {
    label: 'Pattern',
    hint: 'The output matches a regular expression.',
    blank: (field) => ({ type: 'pattern', field }),
  },
  number: {
    label: 'Number',
    hint: 'The output is within a tolerance of the expected number.',
    blank: (field) => ({ type: 'number', field, tolerance: 0.01 }),
  },
  subset: {
    label: 'JSON subset',
    hint: 'The output has all that is expected, and may have more.',
    blank: (field) => ({ type: 'subset', field }),
  },
  code: {
    label: 'Code',
    hint: 'JavaScript in the sandbox returns true, false or { pass, reason }.',
    blank: (field) => ({ type: 'code', field, source: CODE }),
  },
  judge: {
    label: 'Model as judge',
    hint: "A model judges the output by a rubric and gives its reason. Its scores are marked as a model's.",
    blank: (field) => ({ type: 'judge', field, model: '', rubric: '' }),
  },
  time: {
    label: 'Time limit',
    hint: 'The run takes no longer than this.',
    blank: () => ({ type: 'time', maxMs: 10_000 }),
  },
  cost: {
    label: 'Cost limit',
    hint: 'The run costs no more than this.',
    blank: () => ({ type: 'cost', maxUsd: 0.01 }),
  },
  called: {
    label: 'Called',
    hint: 'A step, a tool or a sub-agent was, or was not, called at any depth.',
    blank: () => ({ type: 'called', name: '', called: true }),
  },
}

export function describeScorer(scorer: Scorer): string {
  const anyCase = 'ignoreCase' in scorer && scorer.ignoreCase ? ', in any letter case' : ''
  switch (scorer.type) {
    case 'equal':
      return `Equals the expected value${anyCase}`
    case 'contains':
      return `Contains the expected value${anyCase}`
    case 'pattern':
      return `Matches ${scorer.pattern ? `/${scorer.pattern}/` : 'the expected pattern'}${anyCase}`
    case 'number':
      return `Is within ${scorer.tolerance} of the expected number`
    case 'subset':
      return 'Has all that is expected'
    case 'code':
      return scorer.source.replace(/^\/\/.*\n/, '')
    case 'judge':
      return `${scorer.model}: ${scorer.rubric}`
    case 'time':
      return `Takes at most ${formatDuration(scorer.maxMs)}`
    case 'cost':
      return `Costs at most ${formatCost({ costUsd: scorer.maxUsd })}`
    case 'called':
      return `${scorer.name} is ${scorer.called ? 'called' : 'not called'}`
  }
}
