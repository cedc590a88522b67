import type { AgentDocument } from '../document/agent.ts'
import { type Condition, comparisonsOf } from '../document/conditions.ts'
import { allSteps, isGroup, mapSteps } from '../document/nested-steps.ts'
import { noteRename, originalName, type UsedName } from '../document/original-names.ts'
import { findStep, stepNames } from '../edit/steps.ts'
import { type Path, valueAt, withValueAt } from '../json.ts'
import { stringifyJson } from '../json-text.ts'
import { OTHERWISE } from '../kinds/branch.ts'
import { armsOf, historySettingOf, namedArmsOf, type Step, toolsOf } from '../kinds/index.ts'
import { formatReferencePath, parseText } from '../references/parse.ts'
import { mapTexts, mapWhen, renameStepsIn, renameStepsInText } from '../references/rewrite.ts'
import { attempt, checkNewName, type RefactorResult, refuse } from './result.ts'

type Renamed = RefactorResult<{ document: AgentDocument }>

/** Keeps the order of the keys. */
export function renameKey<T>(record: Record<string, T>, from: string, to: string): Record<string, T> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key === from ? to : key, value]))
}

/** Rewrites every reference, `when`, `after` and `layout`. A step keeps its conversations, and what `used` lists. */
export function renameStep(document: AgentDocument, from: string, to: string, used: readonly UsedName[] = []): Renamed {
  return attempt(() => {
    if (from === to) return { document }
    const { outputs, layout } = document
    const siblings = stepNames(document)
    checkNewName(to, siblings, 'a step')
    const names = new Map([[from, to]])
    const follow = (step: Step) => {
      // The steps of a group have followed already, and keep their identity.
      const renamed = isGroup(step)
        ? { ...renameStepsIn({ ...step, steps: [] }, names), steps: step.steps }
        : renameStepsIn(step, names)
      return stringifyJson(renamed) === stringifyJson(step) ? step : renamed
    }
    const original = originalName(document, 'steps', from)
    const isUsed =
      allSteps(document).some((step) => step.name === from && historySettingOf(step)) ||
      used.some(({ part, path }) => part === 'steps' && path === original)
    return {
      document: {
        ...mapSteps(noteRename(document, { part: 'steps', path: [from], to, siblings, isUsed }), follow),
        ...(outputs && { outputs: mapTexts(outputs, (text) => renameStepsInText(text, names)) as typeof outputs }),
        ...(layout && { layout: renameKey(layout, from, to) }),
      },
    }
  })
}

/** Rewrites every `when`, and each condition that compares the branch's `arm` with the old name. */
export function renameArm(document: AgentDocument, stepName: string, from: string, to: string): Renamed {
  return attempt(() => {
    if (from === to) return { document }
    const branch = findStep(document, stepName)
    const index = branch ? namedArmsOf(branch).findIndex(({ name }) => name === from) : -1
    if (!branch || index < 0)
      refuse(from === OTHERWISE ? `${OTHERWISE} cannot be renamed` : `${stepName} has no arm ${from} of its own`)
    checkNewName(to, armsOf(branch), 'an arm')
    const renamed = mapSteps(document, (step) => {
      if (step === branch) return withValueAt(step, ['arms', index, 'name'], to)
      const when =
        step.when && mapWhen(step.when, (name, arm) => `${name}.${name === stepName && arm === from ? to : arm}`)
      const gated = JSON.stringify(when) === JSON.stringify(step.when) ? step : { ...step, when }
      return comparedLiterals(step, `step.${stepName}.arm`, from).reduce(
        (current, path) => withValueAt(current, path, to),
        gated,
      )
    })
    return { document: renamed }
  })
}

function comparedLiterals(step: Step, reference: string, literal: string): Path[] {
  const conditions = namedArmsOf(step).map((arm, i): [Condition, Path] => [arm.if, ['arms', i, 'if']])
  if (step.if) conditions.push([step.if, ['if']])
  if (step.repeat) conditions.push([step.repeat.until, ['repeat', 'until']])
  for (const [i, { approval }] of toolsOf(step).entries()) {
    if (typeof approval === 'object' && approval.if) conditions.push([approval.if, ['tools', i, 'approval', 'if']])
  }
  const isReference = (value: unknown) => {
    const lone = typeof value === 'string' ? parseText(value).lone : undefined
    return !lone?.filters && lone?.paths.some((path) => formatReferencePath(path) === reference)
  }
  return conditions
    .flatMap(([condition, at]) => comparisonsOf(condition, at))
    .flatMap(({ comparison: { left, right }, path }): Path[] =>
      isReference(left) ? [[...path, 'right']] : isReference(right) ? [[...path, 'left']] : [],
    )
    .flatMap((path) => {
      const value = valueAt(step, path)
      return Array.isArray(value) ? value.map((_, i) => [...path, i]) : [path]
    })
    .filter((path) => valueAt(step, path) === literal)
}
