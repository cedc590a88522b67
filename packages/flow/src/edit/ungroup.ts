import type { PlannedStep } from '../compile/plan.ts'
import type { AgentDocument } from '../document/agent.ts'
import { mapSteps } from '../document/nested-steps.ts'
import { isLooping } from '../document/step-settings.ts'
import { mapValues } from '../json.ts'
import type { Step } from '../kinds/index.ts'
import { formatWithoutMarks, parseText, type Reference, stepNamedBy } from '../references/parse.ts'
import { replaceAlternatives } from './alternatives.ts'
import { mendCrossings } from './cross-edges.ts'
import { addAfter, removeAfter } from './gates.ts'
import { outputsOf } from './group-outputs.ts'
import { withGuardsOf } from './guards.ts'
import { leaving } from './move-steps.ts'
import { readDirectly } from './read-directly.ts'
import { attemptEdit, type EditResult, refuse } from './result.ts'
import { RunConditions, stepsRunningDifferently } from './run-conditions.ts'
import { findGroup, lastStepsOf, namesWithin, pathsIn, settingsOf } from './scopes.ts'
import { findStep, withoutLayout } from './steps.ts'

function refuseLostSettings({ step }: PlannedStep): void {
  const [lost] = [
    isLooping(step) && 'loop',
    step.retry && 'retries',
    step.timeoutMs !== undefined && 'time limit',
    step.onError === 'continue' && 'handling of errors',
  ].filter(Boolean)
  if (lost) refuse(`The ${lost} of ${step.name} would be lost. Remove that setting first`)
}

const withNote = (step: Step, note: string | undefined): Step =>
  note ? { ...step, note: step.note ? `${note}\n\n${step.note}` : note } : step

/** A transform is skipped with what it reads, where the group's output was only `null`. */
function asTransform(document: AgentDocument, group: Step): Step {
  const { name } = group
  const conditions = new RunConditions(document)
  const orNull = (reference: Reference) =>
    conditions.implies(conditions.runs(name), conditions.present([reference]))
      ? undefined
      : formatWithoutMarks({ paths: reference.paths, fallback: { value: null } })
  const value = mapValues(outputsOf(group), (output) =>
    typeof output === 'string' && parseText(output).lone ? replaceAlternatives(output, orNull) : output,
  )
  return withGuardsOf({ name, kind: 'transform', value }, group)
}

/**
 * Puts a group's steps in its place, and has its readers read them. If one reads more than a step can give it, such as
 * the whole result, those outputs stay as a transform with the group's name.
 */
export function ungroup(document: AgentDocument, name: string): EditResult<{ names: string[] }> {
  return attemptEdit(() => {
    const group = findGroup(document, name)
    refuseLostSettings(group)
    const inner = group.inside?.steps ?? []
    const crossed = namesWithin(inner)
    const freed = inner.map((planned, i) => withNote(leaving(planned, [group]), i === 0 ? group.step.note : undefined))
    const last = inner.length > 0 ? lastStepsOf(group).map(({ step }) => step.name) : (group.step.after ?? [])
    const emptied = mapSteps(document, (step) => {
      if (step.name === name) return [...freed, { ...step, steps: [] } as Step]
      if (!step.after?.includes(name)) return step
      return last.reduce(
        addAfter,
        removeAfter(step, (other) => other === name),
      )
    })

    const direct = readDirectly(document, emptied, name)
    const isRead = settingsOf(direct).some((setting) => pathsIn(setting).some((path) => stepNamedBy(path) === name))
    const rest = isRead ? [asTransform(document, findStep(direct, name) ?? group.step)] : []
    const replaced = mapSteps(direct, (step) => (step.name === name ? rest : step))
    const mended = mendCrossings(document, replaced, crossed, new Map())
    const [changed] = stepsRunningDifferently(document, mended)
    if (changed)
      refuse(
        `${changed} would no longer run in the same cases, since an output of ${name} is null where its step is skipped. First give that output a fallback with ??`,
      )
    return {
      document: isRead ? mended : withoutLayout(mended, new Set([name])),
      names: [...freed, ...rest].map((step) => step.name),
    }
  })
}
