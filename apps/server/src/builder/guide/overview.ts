// The short guide. Its lists come from the reference, and its sentences are those that a first draft needs.
import { FIELD_TYPES, FILTERS, KIND_NAMES, OPERATORS, signatureOf, TOOL_KIND_NAMES } from '@skein/flow'
import { kindReference, type Setting, SUBJECTS } from '@skein/flow/guide'
import { armNames, bullets, fenced, paragraphs, resultInBrief, settingNames } from './lines.ts'
import { SUBJECT_TOPICS } from './topics.ts'

export const TOPIC_LIST = `${SUBJECT_TOPICS.join(', ')}; each kind of step (${KIND_NAMES.join(', ')}); each kind of tool (${TOOL_KIND_NAMES.map((kind) => `tool:${kind}`).join(', ')})`

function kindLine(kind: (typeof KIND_NAMES)[number]): string {
  const reference = kindReference(kind)
  const { summary, settings, arms } = reference
  return `${kind} (${settingNames(settings)}): ${summary}. Gives ${resultInBrief(reference)}.${arms ? ` Arms: ${armNames(arms)}.` : ''}`
}

const stepSettingLine = ({ name, says, within }: Setting) =>
  `${name}${within.length > 0 ? ` { ${settingNames(within)} }` : ''}: ${says}`

export function overview(): string {
  return paragraphs(
    '# Skein agents',
    'An agent is one YAML document. An unknown key is an error. The names of models, connections and agents in this guide are examples: take real ones from search_catalog.',
    fenced(SUBJECTS.agent.examples[0]),

    '## Fields',
    `\`inputs\` and a step’s \`output\` map each name to { ${settingNames(SUBJECTS.fields.settings)} }. The types are ${FIELD_TYPES.join(', ')}. An array has \`items\`, and an object \`fields\`. A field is required unless it has \`required: false\` or a \`default\`. The agent’s \`outputs\` map each name straight to its value.`,

    '## References',
    bullets([
      '`<<input.NAME>>` is an input, and `<<step.NAME.FIELD>>` part of a step’s result. Paths go on as in `rows[0].id` and `items[*].id`. There are also `<<item>>`, `<<index>>`, `<<var.NAME>>` and `<<run.startedAt>>`.',
      'A value that is one reference keeps its type. Within other text, it becomes text.',
      '`<<step.a.x ?? step.b.x ?? "none">>` is the first that has a value.',
      `There are no operators. Filters come last, as in \`<<input.price ?? 0 | times(input.count) | round(2)>>\`: ${Object.keys(FILTERS).map(signatureOf).join(', ')}. For more, use a code step.`,
      'In YAML, put single quotes around a value that holds `: ` or ` #`, and within `{ }` or `[ ]` around one that holds a comma or a bracket. Write prompts, code and SQL as `|` blocks.',
    ]),

    '## Order and skipping',
    bullets(SUBJECTS.steps.rules),

    '## Conditions',
    `A condition is { left, op, right }, { all: [conditions] }, { any: [conditions] } or { not: condition }, and never a text. \`op\` is one of ${OPERATORS.join(', ')}. Nothing is converted, so write numbers, true and false without quotes.`,

    '## Settings of any step',
    bullets(SUBJECTS.steps.settings.map(stepSettingLine)),
    'After a forEach, read `<<step.NAME.items[*].FIELD>>`. To loop over several steps, or to test or approve each member, put the steps in a group that loops. A step that reads an approval needs `when: NAME.approved` or `NAME.rejected`.',

    '## Kinds of step',
    'Settings stand beside `name` and `kind`. Those with ? are optional.',
    bullets(KIND_NAMES.map(kindLine)),

    '## More',
    `Each topic has every setting, the rules and an example. Read those that you will use, in one call, such as topic: ["sql", "approval", "loops"]. The topics are ${SUBJECT_TOPICS.join(', ')}, each kind of step, and the tools of an llm step: ${TOOL_KIND_NAMES.map((kind) => `tool:${kind}`).join(', ')}. Mail and Slack are under action.`,
  )
}
