import type { AgentCall } from '../compile/catalog.ts'
import type { StepCheck } from '../compile/step-check.ts'
import { operandPaths } from '../document/conditions.ts'
import { type Fields, isRequired } from '../document/fields.ts'
import { DELEGATION_TOOLS, type Delegation, type Tool, toolNames } from '../document/tools.ts'
import type { Need, Slot } from './definition.ts'
import { checkRequest, requestSlots } from './http.ts'

type Equipped = { tools?: Tool[]; delegation?: Delegation }

const templatesOf = ({ delegation }: Equipped) =>
  Object.entries(delegation?.templates ?? {}).map(([name, template]) => ({
    template,
    path: ['delegation', 'templates', name],
  }))

const callAt = ({ agent, revision }: { agent: string; revision?: number }, path: AgentCall['path']): AgentCall => ({
  agent,
  revision,
  via: 'tool',
  path,
})

function argsOf(tool: Tool, path: AgentCall['path']): Slot['args'] {
  if (tool.kind === 'agent') return { of: callAt(tool, path) }
  return tool.kind === 'http' || tool.kind === 'code' ? { fields: tool.params ?? {} } : {}
}

export function toolSlots({ tools = [] }: Equipped): Slot[] {
  return tools.flatMap((tool, i) => {
    const at = ['tools', i]
    const slots = tool.kind === 'http' ? requestSlots(at) : []
    if (typeof tool.approval === 'object') {
      const operands = tool.approval.if ? operandPaths(tool.approval.if, [...at, 'approval', 'if']) : []
      slots.push({ path: [...at, 'approval', 'message'] }, ...operands.map((path) => ({ path })))
    }
    const args = argsOf(tool, at)
    const scope: Slot[] = tool.kind === 'memory' ? [{ path: [...at, 'scope'], context: true }] : []
    return [...slots.map((slot) => ({ ...slot, args })), ...scope]
  })
}

export function delegationSlots(step: Equipped): Slot[] {
  return templatesOf(step).flatMap(({ template, path }) =>
    'model' in template ? [{ path: [...path, 'instructions'] }] : [],
  )
}

export function toolCalls(step: Equipped): AgentCall[] {
  return [
    ...(step.tools ?? []).flatMap((tool, i) => (tool.kind === 'agent' ? [callAt(tool, ['tools', i])] : [])),
    ...templatesOf(step).flatMap(({ template, path }) => ('agent' in template ? [callAt(template, path)] : [])),
  ]
}

export function toolNeeds(step: Equipped): Need[] {
  const needs: Need[] = []
  step.tools?.forEach((tool, i) => {
    if (tool.kind === 'mcp') needs.push({ kind: 'mcpServer', name: tool.server, path: ['tools', i, 'server'] })
    if (tool.kind === 'knowledge')
      needs.push({ kind: 'knowledge', name: tool.knowledge, path: ['tools', i, 'knowledge'] })
  })
  for (const { template, path } of templatesOf(step)) {
    if ('model' in template) needs.push({ kind: 'model', name: template.model, path: [...path, 'model'] })
  }
  step.delegation?.inlineModels?.forEach((name, i) => {
    needs.push({ kind: 'model', name, path: ['delegation', 'inlineModels', i] })
  })
  return needs
}

/** The input that receives a delegated task: an agent's one required input, if that is a string. */
export function taskInputOf(inputs: Fields): string | undefined {
  const [only, ...others] = Object.entries(inputs).filter(([, field]) => isRequired(field))
  return only?.[1].type === 'string' && others.length === 0 ? only[0] : undefined
}

export function checkTools(step: Equipped, check: StepCheck): void {
  const used = new Set<string>(step.delegation ? Object.values(DELEGATION_TOOLS) : [])
  step.tools?.forEach((tool, i) => {
    const at = ['tools', i]
    for (const name of toolNames(tool)) {
      if (used.has(name)) check.report('invalid-document', at, `This step already has a tool named ${name}`)
      used.add(name)
    }
    if (tool.kind === 'agent') check.calleeInputs(callAt(tool, at))
    if (tool.kind === 'http') checkRequest(tool, at, check)
    if (tool.kind === 'http' || tool.kind === 'code') check.declared(tool.params, [...at, 'params'])
    if (typeof tool.approval === 'object' && tool.approval.if)
      check.condition(tool.approval.if, [...at, 'approval', 'if'], { isGuard: true })
  })
  for (const { template, path } of templatesOf(step)) {
    if (!('agent' in template)) continue
    const inputs = check.calleeInputs(callAt(template, path))
    if (inputs && !taskInputOf(inputs)) {
      const message = `${template.agent} cannot take a task: it needs exactly one required input, of type string`
      check.report('type-mismatch', [...path, 'agent'], message)
    }
  }
}
