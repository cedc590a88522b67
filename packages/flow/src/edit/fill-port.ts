import { planOf, reach } from '../compile/plan.ts'
import { type AgentDocument, EXIT } from '../document/agent.ts'
import { type Comparison, comparisonsOf } from '../document/conditions.ts'
import { type Json, type Path, valueAt, withValueAt } from '../json.ts'
import { armsOf, type StepOf } from '../kinds/index.ts'
import { formatReferencePath, parseText, stepNamedBy } from '../references/parse.ts'
import type { Type } from '../types/type.ts'
import type { InputPort } from './ports.ts'
import { findStep, freeName, toName, updateStep } from './steps.ts'

/** What a wire carries. `path` is a reference without its marks. */
export type Carried = { name: string; path: string; type: Type }

export const isBlank = (value: Json | undefined) => value === undefined || value === ''

/** Blank, or reading nothing but steps that are gone, so that a wire may take its place. */
export function isFree(document: AgentDocument, value: Json | undefined): boolean {
  const lone = typeof value === 'string' ? parseText(value).lone : undefined
  const isGone = (name: string | undefined) => name !== undefined && !findStep(document, name)
  return isBlank(value) || (lone?.paths.map(stepNamedBy).every(isGone) ?? false)
}

export function valueIn(document: AgentDocument, node: string, path: Path): Json | undefined {
  return valueAt(node === EXIT ? document : findStep(document, node), path)
}

function setIn(document: AgentDocument, node: string, path: Path, value: Json): AgentDocument {
  if (node === EXIT) return withValueAt(document, path, value)
  return updateStep(document, node, (step) => withValueAt(step, path, value))
}

function maySkip(document: AgentDocument, name: string | undefined): boolean {
  const planned = planOf(document).byName.get(name ?? '')
  if (!planned) return false
  return planned.step.onError === 'continue' || [...reach([planned], 'dependencies')].some(({ gate }) => gate)
}

/** Whether a value reads only steps that may be skipped, so that another wire is an alternative and no replacement. */
export function awaitsAlternative(document: AgentDocument, value: Json | undefined): boolean {
  const lone = typeof value === 'string' ? parseText(value).lone : undefined
  return lone?.paths.every((path) => maySkip(document, stepNamedBy(path))) ?? false
}

function filled(document: AgentDocument, value: Json | undefined, port: InputPort, { path }: Carried): string {
  const reference = `<<${path}>>`
  if (typeof value !== 'string' || isFree(document, value)) return reference
  const { lone, parts } = parseText(value)
  const read = parts.flatMap((part) => (typeof part === 'string' ? [] : part.paths.map(formatReferencePath)))
  if (read.includes(path)) return value
  if (port.prose) return /[\s/=]$/.test(value) ? value + reference : `${value} ${reference}`
  const last = lone?.paths.at(-1)?.range[1]
  if (last === undefined || !awaitsAlternative(document, value)) return reference
  return `${value.slice(0, last)} ?? ${path}${value.slice(last)}`
}

export function fillPort(document: AgentDocument, node: string, port: InputPort, carried: Carried): AgentDocument {
  const before = valueIn(document, node, port.path)
  const after = filled(document, before, port, carried)
  return after === before ? document : setIn(document, node, port.path, after)
}

/**
 * Makes a branch test the value: in the comparisons that lack one, else in a new arm. A branch that is still blank
 * gets an arm for each of the value's choices but the last, which is `otherwise`.
 */
export function fillBranch(branch: StepOf<'branch'>, { name, path, type }: Carried): StepOf<'branch'> {
  const left = `<<${path}>>`
  const test = (right: Json): Comparison => ({ left, op: 'eq', right })
  const sample = type.type === 'boolean' ? true : ''
  const all = branch.arms.flatMap((arm, i) => comparisonsOf(arm.if, ['arms', i, 'if']))
  const unfilled = all.filter(({ comparison }) => isBlank(comparison.left))
  const isUntouched = branch.arms.length <= 1 && unfilled.length === all.length && isBlank(all[0]?.comparison.right)
  const withArm = (step: StepOf<'branch'>, wanted: string, right: Json) => ({
    ...step,
    arms: [...step.arms, { name: freeName(toName(wanted, 'arm'), armsOf(step)), if: test(right) }],
  })
  if (isUntouched && type.enum && type.enum.length > 1) {
    return type.enum.slice(0, -1).reduce<StepOf<'branch'>>((step, choice) => withArm(step, String(choice), choice), {
      ...branch,
      arms: [],
    })
  }
  if (unfilled.length === 0) return withArm(branch, name, sample)
  return unfilled.reduce((step, { comparison, path }) => {
    return withValueAt(step, path, { ...comparison, left, ...(comparison.right === '' && { right: sample }) })
  }, branch)
}
