import { allows, RIGHT_ACTIONS, type Right } from '../../api/rights.ts'
import { sentenceCase } from '../../ui/index.ts'

export const RIGHTS = Object.keys(RIGHT_ACTIONS) as Right[]

/** Those that a key for some agents can have. */
export const AGENT_RIGHTS = RIGHTS.filter((right) => /^(agents|drafts|runs|approvals|gates):/.test(right))

export const labelOf = (right: Right) => sentenceCase(RIGHT_ACTIONS[right])

export function describeRights(rights: readonly Right[]): string {
  if (RIGHTS.every((right) => allows(rights, right))) return 'Everything'
  return RIGHTS.filter((right) => rights.includes(right))
    .map(labelOf)
    .join(', ')
}
