import * as z from 'zod'
import type { AgentCall } from '../compile/catalog.ts'
import type { StepCheck } from '../compile/step-check.ts'
import { type Fields, isRequired } from '../document/fields.ts'
import { countSchema, durationSchema, shareSchema } from '../document/primitives.ts'
import { toolCallAt } from '../tools/agent.ts'
import type { Need, Slot } from './definition.ts'

export const DELEGATION_TOOLS = { one: 'delegate_task', many: 'spawn_agents' } as const

const delegateSchema = z.union(
  [
    z.strictObject({ agent: z.string(), revision: countSchema.optional(), description: z.string().optional() }),
    z.strictObject({ model: z.string(), instructions: z.string(), description: z.string().optional() }),
  ],
  { error: 'A template is { agent } or { model, instructions }' },
)

export const delegationSchema = z.strictObject({
  templates: z.record(z.string().min(1), delegateSchema).optional(),
  inlineModels: z.array(z.string()).optional(),
  maxConcurrency: countSchema.optional(),
  timeoutMs: durationSchema.optional(),
  share: shareSchema.optional(),
})

export type Delegation = z.infer<typeof delegationSchema>

const templatesOf = (delegation: Delegation | undefined) =>
  Object.entries(delegation?.templates ?? {}).map(([name, template]) => ({
    template,
    path: ['delegation', 'templates', name],
  }))

export function delegationSlots(delegation: Delegation | undefined): Slot[] {
  return templatesOf(delegation).flatMap(({ template, path }) =>
    'model' in template ? [{ path: [...path, 'instructions'] }] : [],
  )
}

export function delegationCalls(delegation: Delegation | undefined): AgentCall[] {
  return templatesOf(delegation).flatMap(({ template, path }) =>
    'agent' in template ? [toolCallAt(template, path)] : [],
  )
}

export function delegationNeeds(delegation: Delegation | undefined): Need[] {
  const ofTemplates = templatesOf(delegation).flatMap(({ template, path }): Need[] =>
    'model' in template ? [{ kind: 'model', name: template.model, path: [...path, 'model'] }] : [],
  )
  const inline = (delegation?.inlineModels ?? []).map(
    (name, i): Need => ({ kind: 'model', name, path: ['delegation', 'inlineModels', i] }),
  )
  return [...ofTemplates, ...inline]
}

/** The input that receives a delegated task: an agent's one required input, if that is a string. */
export function taskInputOf(inputs: Fields): string | undefined {
  const [only, ...others] = Object.entries(inputs).filter(([, field]) => isRequired(field))
  return only?.[1].type === 'string' && others.length === 0 ? only[0] : undefined
}

export function checkDelegation(delegation: Delegation | undefined, check: StepCheck): void {
  for (const call of delegationCalls(delegation)) {
    const inputs = check.calleeInputs(call)
    if (inputs && !taskInputOf(inputs)) {
      const message = `${call.agent} cannot take a task: it needs exactly one required input, of type string`
      check.report('type-mismatch', [...call.path, 'agent'], message)
    }
  }
}
