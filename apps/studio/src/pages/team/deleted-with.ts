import type { DeletedWith } from '@skein/server/router'
import { plural } from '../../ui/index.ts'

const NOUNS: Record<keyof DeletedWith, [one: string, many?: string]> = {
  revisions: ['revision'],
  deployRequests: ['deploy request'],
  triggers: ['trigger'],
  webhooks: ['outgoing webhook'],
  datasets: ['dataset'],
  cases: ['case'],
  scorers: ['scorer'],
  evaluations: ['evaluation'],
  gates: ['deploy gate'],
  notes: ['note'],
  stateValues: ['value of state', 'values of state'],
  conversations: ['conversation'],
  turns: ['turn'],
  deliveries: ['delivery', 'deliveries'],
  documents: ['document'],
  passages: ['passage'],
  operations: ['operation'],
  tools: ['tool'],
}

const allOf = new Intl.ListFormat('en-GB')

/** Such as "3 revisions, 2 triggers (nightly, orders) and 1 note". */
export function describeDeleted(deleted: DeletedWith): string {
  const parts = Object.entries(NOUNS).flatMap(([sort, nouns]) => {
    const taken = deleted[sort as keyof DeletedWith]
    if (taken === undefined) return []
    return Array.isArray(taken) ? `${plural(taken.length, ...nouns)} (${taken.join(', ')})` : plural(taken, ...nouns)
  })
  return allOf.format(parts)
}
