import * as z from 'zod'
import type { AgentCall } from '../compile/catalog.ts'
import { operandPaths } from '../document/conditions.ts'
import type { Share } from '../document/primitives.ts'
import { failedArmOf } from '../document/step-settings.ts'
import { valueAt } from '../json.ts'
import { definitionOfTool, type Tool, toolTitle } from '../tools/index.ts'
import { approval } from './approval.ts'
import { branch } from './branch.ts'
import { code } from './code.ts'
import type { Effect, History, KeptData, KindDefinition, Need, Slot } from './definition.ts'
import { document } from './document.ts'
import { http } from './http.ts'
import { llm } from './llm.ts'
import { search } from './search.ts'
import { state } from './state.ts'
import { subagent } from './subagent.ts'
import { transform } from './transform.ts'
import { wait } from './wait.ts'

export const KINDS = { subagent, llm, transform, branch, approval, http, code, document, state, search, wait }

export type Kind = keyof typeof KINDS
export type StepOf<K extends Kind> = z.infer<(typeof KINDS)[K]['schema']>
export type Step = { [K in Kind]: StepOf<K> }[Kind]

export const KIND_NAMES = Object.keys(KINDS) as Kind[]

type KindSchema = (typeof KINDS)[Kind]['schema']
export const stepSchema = z.discriminatedUnion(
  'kind',
  KIND_NAMES.map((kind) => KINDS[kind].schema) as [KindSchema, ...KindSchema[]],
)

export function definitionOf(step: Step): KindDefinition<Step> {
  return KINDS[step.kind] as KindDefinition<Step>
}

export function newStep<K extends Kind>(kind: K, name: string): StepOf<K> {
  return { name, kind, ...KINDS[kind].blank() } as StepOf<K>
}

/** Every setting of the step that takes templates, whether or not it is filled in. */
export function allSlotsOf(step: Step): Slot[] {
  const slots = definitionOf(step).slots(step)
  if (step.forEach) slots.unshift({ path: ['forEach', 'in'], loop: 'outside' })
  if (step.repeat)
    slots.push(...operandPaths(step.repeat.until, ['repeat', 'until']).map((path): Slot => ({ path, loop: 'until' })))
  return slots
}

export function slotsOf(step: Step): Slot[] {
  return allSlotsOf(step).filter((slot) => valueAt(step, slot.path) !== undefined)
}

export const armsOf = (step: Step): string[] => [...(definitionOf(step).arms?.of(step) ?? []), ...failedArmOf(step)]
export const armsNeverTakenBy = (step: Step): string[] => definitionOf(step).arms?.neverTaken?.(step) ?? []
export const namedArmsOf = (step: Step) => definitionOf(step).arms?.named?.(step) ?? []
export const callsOf = (step: Step): AgentCall[] => definitionOf(step).calls?.(step) ?? []
/** What a step may change outside, read from its settings. The agents that it calls have their own. */
export const effectsOf = (step: Step): Effect[] => definitionOf(step).effects?.(step) ?? []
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
