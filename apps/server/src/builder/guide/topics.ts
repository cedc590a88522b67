// Each topic of the guide in full.
import { KIND_NAMES, likelyMeant, own, TOOL_KIND_NAMES } from '@skein/flow'
import {
  type Explanation,
  type KindReference,
  kindReference,
  SUBJECTS,
  type Subject,
  type ToolReference,
  toolReference,
} from '@skein/flow/guide'
import { casesTopic } from './cases.ts'
import { armNames, bullets, fenced, paragraphs, resultInBrief, settingLines, typeInFull } from './lines.ts'

const explained = ({ rules, examples }: Explanation) => paragraphs(bullets(rules), ...examples.map(fenced))

function kindTopic(reference: KindReference): string {
  const { summary, result, arms } = reference
  const skips = arms?.skips ? ` After ${arms.skips.arm}, its ${arms.skips.field} counts as skipped.` : ''
  return paragraphs(
    `${summary}. Besides the settings of any step:`,
    settingLines(reference.settings),
    `Result: ${resultInBrief(reference)}. Below, step.${result.step} is ${typeInFull(result.type)}.`,
    arms && `Arms: ${armNames(arms)}.${skips} It can loop only within a group.`,
    explained(reference),
  )
}

const toolTopic = (reference: ToolReference) =>
  paragraphs(
    `${reference.summary}. Besides approval (topic tools):`,
    settingLines(reference.settings),
    explained(reference),
  )

const subjectTopic = (subject: Subject) =>
  paragraphs(
    subject.settings && settingLines(subject.settings),
    subject.terms && bullets(subject.terms.map(([term, says]) => `${term}: ${says}`)),
    explained(subject),
  )

export const SUBJECT_TOPICS = [...Object.keys(SUBJECTS), 'cases']

export const TOPICS: Record<string, () => string> = Object.fromEntries([
  ...Object.entries(SUBJECTS).map(([name, subject]) => [name, () => subjectTopic(subject)]),
  ['cases', casesTopic],
  ...KIND_NAMES.map((kind) => [kind, () => kindTopic(kindReference(kind))]),
  ...TOOL_KIND_NAMES.map((kind) => [`tool:${kind}`, () => toolTopic(toolReference(kind))]),
])

const OTHER_NAMES: Record<string, string[]> = {
  action: ['mail', 'email', 'smtp', 'slack', 'connection', 'operation', 'openapi'],
  agent: ['format', 'yaml', 'output', 'limit', 'trigger'],
  branch: ['arm', 'router', 'routing', 'switch'],
  cases: ['dataset', 'evaluation', 'scorer', 'test', 'effect'],
  conditions: ['if', 'operator'],
  document: ['file', 'pdf'],
  errors: ['onerror', 'retry', 'timeout'],
  fields: ['input', 'type'],
  llm: ['model', 'prompt', 'history', 'delegation'],
  loops: ['foreach', 'repeat'],
  references: ['template', 'expression', 'fallback'],
  secrets: ['context', 'variable', 'var'],
  steps: ['when', 'after', 'skipping'],
  wait: ['event'],
}

const plain = (name: string) =>
  name
    .toLowerCase()
    .replace(/[^a-z]/g, '')
    .replace(/s$/, '')

/** Later entries win, so `sql` is the step, and `memory`, which no step is, the tool. */
const BY_PLAIN_NAME: Record<string, string> = Object.fromEntries([
  ...TOOL_KIND_NAMES.flatMap((kind) =>
    [kind, `${kind}tool`, `tools${kind}`].map((name) => [plain(name), `tool:${kind}`]),
  ),
  ...KIND_NAMES.flatMap((kind) => [`${kind}step`, `step${kind}`, `kind${kind}`].map((name) => [plain(name), kind])),
  ...Object.entries(OTHER_NAMES).flatMap(([topic, names]) => names.map((name) => [plain(name), topic])),
  ...Object.keys(TOPICS).map((topic) => [plain(topic), topic]),
])

/** Whatever its case, marks and number, and by the words that a writer would ask for. */
export function topicMeantBy(asked: string): string | undefined {
  return own(BY_PLAIN_NAME, plain(asked)) ?? likelyMeant(asked, Object.keys(TOPICS))
}
