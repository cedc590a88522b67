// The compiler's problems as a model reads them: few, each with its place and with how to mend it.
import {
  errorsOf,
  type Problem,
  type ProblemCode,
  pathOfProblem,
  rangeInYaml,
  readYamlDocuments,
  valueAt,
  valuesCutByComments,
} from '@skein/flow'

export const MOST_PROBLEMS = 15
const MOST_CUT_VALUES = 3
const CUT_VALUE = 'YAML takes the rest of this line, from #, for a comment. Put the whole value in quotes'
const LONGEST_MESSAGE = 500
const LONGEST_QUOTE = 120

const MENDS: Record<ProblemCode, string> = {
  'invalid-document':
    'Write the setting as the message says. read_guide with a kind of step as its topic lists every setting of that kind, with an example.',
  'duplicate-step': 'Rename one of them. Step names are unique in the whole agent, groups included.',
  'bad-reference':
    'A reference is <<input.NAME>> or <<step.NAME.FIELD>>, then ?? alternatives, then | filters. It holds no operators or calls. See the topic references.',
  'misplaced-secret':
    'Use a secret or context only in an http request to a fixed host, the input of an action or an SQL statement, with no filter. See the topic secrets.',
  'ungated-approval':
    'Give the step when: APPROVAL.approved. If the approval has an if of its own, give the step if: { left: <<step.APPROVAL.approved ?? true>>, op: eq, right: true }.',
  'unknown-step':
    'Name a step that exists. From outside a group, read what the group lists in its outputs, as <<step.GROUP.OUTPUT>>.',
  'unknown-field':
    'Use a field that exists, or declare it in inputs or in the step’s output. A step with forEach gives { items, errors }, so read <<step.NAME.items[*].FIELD>>.',
  'unknown-arm':
    'when takes STEP.ARM: an arm of a branch or otherwise, approved or rejected, received or elapsed, or failed with onError: continue. To test a value, use if.',
  'unknown-agent':
    'Take a slug from search_catalog, or write that agent first. A person must deploy it before its caller can be deployed.',
  'unknown-model': 'Take the name of a model from search_catalog.',
  'unknown-knowledge': 'Take the name of a collection from search_catalog. Only a person can add one.',
  'unknown-server': 'Take the name of an MCP server from search_catalog. Only a person can add one.',
  'unknown-connection':
    'Take the name of a connection of the right kind from search_catalog. Only a person can add one.',
  'unknown-operation': 'Find the operation and its inputs with search_catalog.',
  'invalid-sql':
    'Write one statement, with each reference where a value stands, outside quotes: WHERE id = <<input.id>>. See the topic sql.',
  'unknown-secret': 'Use the name of a secret that exists, or tell the person to add this one.',
  'unknown-variable': 'Take a variable from search_catalog, or write the value itself. Only a person can add one.',
  'type-mismatch':
    'Only text is made by conversion. Declare the source with the type that is needed, write numbers and true or false without quotes, or convert with a filter such as number.',
  'missing-input': 'Give the value that the message names. search_catalog shows the inputs of agents and operations.',
  cycle:
    'Remove a reference, when or after that leads back. To go round again, use repeat. It reads the round before as <<loop.previous>>, and its until reads this round as <<loop.result>>. See the topic loops.',
  'breaks-caller': 'Keep the inputs and outputs that the caller uses, and make new inputs optional.',
  'breaks-trigger':
    'Keep the inputs that the trigger fills and make new ones optional, or tell the person to change it.',
  'breaks-dataset': 'Keep the names that the dataset uses, or tell the person that its cases must change.',
  'gate-not-checked': 'Nothing in the draft mends this. Tell the person who deploys it.',
  'loses-history': 'Keep the name of the model step, unless its conversations may be lost.',
  'maybe-skipped':
    'The last alternative must always have a value, so end with a fixed one, as in <<step.a.text ?? step.b.text ?? "none">>, or with ?? null where null is meant. If one of the steps always runs, this can stay.',
  'never-runs':
    'Check each compared value against its enum. A step is skipped with any step that it reads, so join paths that exclude each other as <<step.a.x ?? step.b.x>>, or with when: { any: [arms] }.',
  'empty-value': 'Give it a value, or remove the setting. If the empty text is meant, this can stay.',
  'filter-outside': 'Put the filters within the marks, as in <<input.ids | count>>.',
  'not-a-reference':
    'This compiles, but the text is passed on as it is written. Only <<input.NAME>>, <<step.NAME.FIELD>> and the other roots in the topic references are filled in.',
  'deep-nesting': 'Call the inner agents directly, or use a group in place of a sub-agent. It runs as it is.',
  'limit-exceeded': 'Make it smaller: loop with forEach in place of like steps, or move steps to a sub-agent.',
  'invalid-input': 'Give the inputs as the message says. search_catalog shows what an agent or an operation takes.',
}

export type ProblemForModel = Pick<Problem, 'severity' | 'code' | 'step' | 'field' | 'message'> & {
  /** Only where the list is not all about one agent. */
  agent?: string
  line?: number
  /** The change that the compiler offers. */
  fix?: string
  /** Only on the first problem with its code. */
  mend?: string
}

const cut = (text: string, most: number) => (text.length > most ? `${text.slice(0, most)}…` : text)

/** Nothing for a text that does not parse, whose lines would mislead. */
function readSource(yaml: string) {
  const [document] = readYamlDocuments(yaml)
  if (!document || document.errors.length > 0) return undefined
  const draft: unknown = document.toJS()
  const slug = valueAt(draft, ['slug'])
  const lineAt = (offset: number) => yaml.slice(0, offset).split('\n').length
  return {
    slug: typeof slug === 'string' ? slug : '',
    // The compiler never sees these references, so only the text can show them.
    cutValues: valuesCutByComments(document)
      .slice(0, MOST_CUT_VALUES)
      .map(
        (end): ProblemForModel => ({
          severity: 'warning',
          code: 'not-a-reference',
          line: lineAt(end),
          message: CUT_VALUE,
        }),
      ),
    find(problem: Problem) {
      const path = pathOfProblem(problem, draft)
      const [from] = rangeInYaml(document, yaml, path, problem.range)
      return { line: lineAt(from), value: valueAt(draft, path) }
    },
  }
}

/** A fix may cover a few characters, so it is shown within the whole reference where the `value` is known. */
function fixInWords({ fix, range }: Problem, value: unknown): string | undefined {
  if (!fix) return undefined
  if (!fix.range || typeof value !== 'string') return `Write ${cut(fix.text, LONGEST_QUOTE)}`
  const [start, end] = fix.range
  const [from, to] = [Math.min(start, range?.[0] ?? start), Math.max(end, range?.[1] ?? end)]
  const mended = value.slice(from, start) + fix.text + value.slice(end, to)
  return `Replace ${cut(value.slice(from, to), LONGEST_QUOTE)} with ${cut(mended, LONGEST_QUOTE)}`
}

/** Errors first. A text at the end counts those that were left out. `yaml` is the text that the model has of the draft. */
export function problemsForModel(
  problems: readonly Problem[],
  { yaml }: { yaml?: string } = {},
): (ProblemForModel | string)[] {
  const source = yaml === undefined ? undefined : readSource(yaml)
  const isOneAgent = problems.every(({ agent }) => agent === (source?.slug ?? problems[0]?.agent))
  const sorted = [...errorsOf(problems), ...problems.filter(({ severity }) => severity !== 'error')]
  const shown = sorted.slice(0, MOST_PROBLEMS).map((problem, i): ProblemForModel => {
    const { severity, code, agent, step, field, message } = problem
    const found = problem.path && source?.slug === agent ? source.find(problem) : undefined
    const fix = fixInWords(problem, found?.value)
    return {
      ...{ severity, code },
      ...(!isOneAgent && { agent }),
      ...(step !== undefined && { step }),
      ...(field !== undefined && { field }),
      ...(found && { line: found.line }),
      message: cut(message, LONGEST_MESSAGE),
      ...(fix && { fix }),
      ...(sorted.findIndex((other) => other.code === code) === i && { mend: MENDS[code] }),
    }
  })
  shown.push(...(source?.cutValues ?? []))
  const rest = sorted.slice(MOST_PROBLEMS)
  if (rest.length === 0) return shown
  const errors = errorsOf(rest).length
  return [...shown, `Left out: ${rest.length} more (errors: ${errors}). Mend these, and check again.`]
}
