import * as z from 'zod'
import type { AgentCall } from '../compile/catalog.ts'
import type { KnownConnections } from '../connections/operation.ts'
import { type Condition, operandPaths } from '../document/conditions.ts'
import type { Share } from '../document/primitives.ts'
import { failedArmOf } from '../document/step-settings.ts'
import { type Path, valueAt } from '../json.ts'
import { definitionOfTool, type Tool, toolTitle } from '../tools/index.ts'
import { action } from './action.ts'
import { approval } from './approval.ts'
import { branch } from './branch.ts'
import { code } from './code.ts'
import type { Effect, History, KeptData, KindDefinition, Need, Slot } from './definition.ts'
import { document } from './document.ts'
import { type GroupStep, group } from './group.ts'
import { http } from './http.ts'
import { llm } from './llm.ts'
import { search } from './search.ts'
import { sql } from './sql.ts'
import { state } from './state.ts'
import { subagent } from './subagent.ts'
import { transform } from './transform.ts'
import { wait } from './wait.ts'

const WITHOUT_STEPS = {
  subagent,
  llm,
  transform,
  branch,
  approval,
  action,
  sql,
  http,
  code,
  document,
  state,
  search,
  wait,
}
export const KINDS = { ...WITHOUT_STEPS, group }

type Steps = { [K in keyof typeof WITHOUT_STEPS]: z.infer<(typeof WITHOUT_STEPS)[K]['schema']> } & { group: GroupStep }

export type Kind = keyof Steps
export type StepOf<K extends Kind> = Steps[K]
export type Step = Steps[Kind]

export const KIND_NAMES = Object.keys(KINDS) as Kind[]

/** A whole step, with those within it. */
export const stepSchema: z.ZodType<Step> = z.discriminatedUnion(
  'kind',
  KIND_NAMES.map((kind): z.ZodObject => {
    const { schema, holdsSteps } = KINDS[kind]
    return holdsSteps ? z.strictObject({ ...schema.shape, steps: z.array(z.lazy(() => stepSchema)) }) : schema
  }) as [z.ZodObject, ...z.ZodObject[]],
) as z.ZodType as z.ZodType<Step>

export function definitionOf(step: Step): KindDefinition<Step> {
  return KINDS[step.kind] as KindDefinition<Step>
}

export function newStep<K extends Kind>(kind: K, name: string): StepOf<K> {
  return { name, kind, ...KINDS[kind].blank() } as StepOf<K>
}

/** Every setting of the step that takes templates, whether or not it is filled in. */
export function allSlotsOf(step: Step): Slot[] {
  const operands = (condition: Condition | undefined, at: Path, role: Slot['role']): Slot[] =>
    condition ? operandPaths(condition, at).map((path) => ({ path, role })) : []
  return [
    ...operands(step.if, ['if'], 'condition'),
    ...(step.forEach ? [{ path: ['forEach', 'in'], role: 'list' } as const] : []),
    ...definitionOf(step).slots(step),
    ...operands(step.repeat?.until, ['repeat', 'until'], 'until'),
  ]
}

export function slotsOf(step: Step): Slot[] {
  return allSlotsOf(step).filter((slot) => valueAt(step, slot.path) !== undefined)
}

export const armsOf = (step: Step): string[] => [...(definitionOf(step).arms?.of(step) ?? []), ...failedArmOf(step)]
export const armsNeverTakenBy = (step: Step): string[] => definitionOf(step).arms?.neverTaken?.(step) ?? []
export const namedArmsOf = (step: Step) => definitionOf(step).arms?.named?.(step) ?? []
export const callsOf = (step: Step): AgentCall[] => definitionOf(step).calls?.(step) ?? []
/** What a step may change outside, read from its settings. The agents that it calls have their own. */
export const effectsOf = (step: Step, known?: KnownConnections): Effect[] =>
  definitionOf(step).effects?.(step, known) ?? []
export const historySettingOf = (step: Step): History | undefined => definitionOf(step).history?.(step)
export const needsOf = (step: Step): Need[] => definitionOf(step).needs?.(step) ?? []
export const sharedBy = (step: Step): Share => definitionOf(step).shares?.(step) ?? []
export const toolsOf = (step: Step): Tool[] => definitionOf(step).tools?.(step) ?? []

/** What the step stores under its agent's name. A history of the whole session is not the step's own. */
export function keptBy(step: Step): KeptData[] {
  const kept = definitionOf(step).keeps?.(step) ?? []
  const history = historySettingOf(step)
  return history && history.scope !== 'session' ? [...kept, 'history'] : kept
}

/** The approvals that a step may ask for, each as its path below the step. A tool's title stands for unknown names. */
export function approvalsOf(step: Step): string[][] {
  const ofTools = toolsOf(step)
    .filter((tool) => tool.approval)
    .flatMap((tool) => definitionOfTool(tool).names(tool) ?? [toolTitle(tool)])
  return [...(definitionOf(step).asksApproval ? [[]] : []), ...ofTools.map((name) => [name])]
}
