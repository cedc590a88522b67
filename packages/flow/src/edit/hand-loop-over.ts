import { parseStep } from '../compile/parsed-step.ts'
import type { AgentDocument } from '../document/agent.ts'
import { isGroup, mapSteps } from '../document/nested-steps.ts'
import type { Json } from '../json.ts'
import type { Step } from '../kinds/index.ts'
import { EACH, formatReference, parseText, type ReferencePath } from '../references/parse.ts'
import { renameStepsIn, renameStepsInText, replacePaths } from '../references/rewrite.ts'
import { mapOutputTexts } from './disconnect.ts'
import { type Address, sureFieldsOf } from './group-outputs.ts'
import type { StepTypes } from './read-through-outputs.ts'
import { refuse } from './result.ts'
import { mapSettings } from './scopes.ts'

function written(list: Json): Json {
  const lone = typeof list === 'string' ? parseText(list).lone : undefined
  return lone ? formatReference(lone) : list
}

/** Whether the step loops over this list already, or over any while none is chosen. */
export const loopsOver = ({ forEach }: Step, list: string) =>
  forEach !== undefined && (list === '' || written(forEach.in) === written(list))

/** Where a member's fields are not known, the group gives each under the step's name. */
function readingWithinMembers(document: AgentDocument, step: string): AgentDocument {
  function within({ root, segments: [name, part, member = EACH, ...rest] }: ReferencePath): Address | undefined {
    if (root !== 'step' || name !== step) return undefined
    if (part === undefined) refuse(`The whole result of ${step} is read, and would change. Read its items first`)
    return part === 'items' ? { root, segments: [step, part, member, step, ...rest] } : undefined
  }
  return mapSettings(document, (text) => replacePaths(text, within))
}

/**
 * A new group loops in the step's stead. It gives the same members, so its readers change only the name that they read,
 * and it takes the settings that concern the loop as a whole.
 */
export function handLoopOver(document: AgentDocument, looping: Step, name: string, types: StepTypes): AgentDocument {
  const { forEach, when, if: condition, after, onError, ...step } = looping
  const fields = sureFieldsOf(types.get(step.name)?.fields?.items?.items)
  const read = (...path: string[]) => formatReference({ paths: [{ root: 'step', segments: [step.name, ...path] }] })
  const outputs = Object.fromEntries(fields?.map((field) => [field, read(field)]) ?? [[step.name, read()]])
  const taken = Object.entries({ when, if: condition, after, onError, forEach }).filter(([, value]) => value)
  const group = { name, kind: 'group', ...Object.fromEntries(taken), steps: [step], outputs } as Step

  const names = new Map([[step.name, name]])
  const followed = mapSteps(fields ? document : readingWithinMembers(document, step.name), (other) => {
    if (other.name === step.name) return group
    if (!parseStep(other).names.has(step.name)) return other
    // A group's steps have followed already, and may hold the step itself.
    return { ...renameStepsIn(other, names), ...(isGroup(other) && { steps: other.steps }) }
  })
  return mapOutputTexts(followed, (text) => renameStepsInText(text, names))
}
