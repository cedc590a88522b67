// A draft as a model reads it: whole, as an outline, or some of its steps.
import {
  type AgentDocument,
  advice,
  documentToYaml,
  innerSteps,
  type JsonObject,
  type KeptYaml,
  rewriteYaml,
  type Step,
  yamlOf,
} from '@skein/flow'
import { findStep, groupOf, stepNames } from '@skein/flow/edit'
import { notFound } from '../../platform/errors.ts'
import { someOf } from '../types-in-brief.ts'

const MOST_OUTLINED_STEPS = 300
const LONGEST_SETTING = 3000

export const wholeText = ({ layout, ...draft }: JsonObject, yaml: KeptYaml | null) => yamlOf(draft, yaml)

export function requireStep(document: AgentDocument, name: string): Step {
  const step = findStep(document, name)
  if (step) return step
  const names = stepNames(document)
  const others = names.length > 0 ? `The steps are ${someOf(names, 30).join(', ')}.` : 'It has no steps.'
  throw notFound(`${document.slug} has no step ${name}.${advice(name, names, others)}`)
}

/** Each step as its name and kind, indented within its group. */
export function outlineOf({ steps = [], layout, originalNames, ...settings }: AgentDocument): string {
  const linesOf = (step: Step, depth: number): string[] => [
    `${'  '.repeat(depth)}${step.name} (${step.kind})`,
    ...innerSteps(step).flatMap((inner) => linesOf(inner, depth + 1)),
  ]
  const written = Object.entries(settings).map(([key, value]) => {
    const text = documentToYaml({ [key]: value })
    return text.length > LONGEST_SETTING ? `${text.slice(0, LONGEST_SETTING)}…\n` : text
  })
  const lines = steps.flatMap((step) => linesOf(step, 1))
  return `${written.join('')}steps:\n${someOf(lines, MOST_OUTLINED_STEPS).join('\n')}\n`
}

/** With their comments. One that stands in a group is shown without it, and `groups` says so. */
export function someSteps(document: AgentDocument, yaml: KeptYaml | null, names: readonly string[]) {
  const isWithinNamed = (name: string): boolean => {
    const group = groupOf(document, name)
    return group !== undefined && (names.includes(group) || isWithinNamed(group))
  }
  const steps = [...new Set(names)]
    .map((name) => requireStep(document, name))
    .filter(({ name }) => !isWithinNamed(name))
  const part = { format: document.format, slug: document.slug, steps }
  return {
    text: yaml ? rewriteYaml(wholeText(document as JsonObject, yaml), part) : documentToYaml(part),
    groups: steps.flatMap(({ name }) => {
      const group = groupOf(document, name)
      return group === undefined ? [] : `${name} stands in the group ${group}.`
    }),
  }
}
