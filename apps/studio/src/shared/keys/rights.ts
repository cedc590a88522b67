import { allows, isAgentRight, RIGHT_ACTIONS, type Right } from '../../api/rights.ts'
import { sentenceCase } from '../../ui/index.ts'

export const RIGHTS = Object.keys(RIGHT_ACTIONS) as Right[]

export const AGENT_RIGHTS = RIGHTS.filter(isAgentRight)

export const labelOf = (right: Right) => sentenceCase(RIGHT_ACTIONS[right])

export function describeRights(rights: readonly Right[]): string {
  if (RIGHTS.every((right) => allows(rights, right))) return 'Everything'
  return RIGHTS.filter((right) => rights.includes(right))
    .map(labelOf)
    .join(', ')
}
