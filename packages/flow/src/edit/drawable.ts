import type * as z from 'zod'
import { type AgentDocument, agentSchema } from '../document/agent.ts'
import { allSteps } from '../document/nested-steps.ts'

/** A wrong value or a stray key leaves the shape that forms rely on intact. */
function keepsShape(issue: z.core.$ZodIssue): boolean {
  if (issue.code === 'invalid_type') return issue.expected === 'int'
  if (issue.code === 'invalid_union') return issue.errors.some((option) => option.every(keepsShape))
  return issue.code !== 'invalid_value'
}

/** Whether a draft, errors and all, has enough of an agent's shape to be shown as nodes and forms. */
export function isDrawable(draft: unknown): draft is AgentDocument {
  if (agentSchema.safeParse(draft).error?.issues.every(keepsShape) === false) return false
  const names = allSteps(draft as AgentDocument).map((step) => step.name)
  return new Set(names).size === names.length && !names.some((name) => name === '' || name.startsWith('$'))
}
