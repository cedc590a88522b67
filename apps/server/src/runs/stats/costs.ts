import type { Spending } from '@skein/store/stats'

export type Cost = { costUsd: number; partial: boolean }

/** Spending, as one agent sees it. */
export type Charge = Cost & {
  bucket: number
  revision: number | null
  model: string
  /** `null` for a run that no agent called. */
  caller: string | null
  /** The sub-agent that it called directly, with all below that; `null` for its own model calls. */
  subAgent: string | null
}

/** What was spent at or below the agent. Where it calls itself, the outermost run pays, so nothing counts twice. */
export function chargesOf(spending: readonly Spending[], agent: string, revision?: number | null): Charge[] {
  return spending.flatMap(({ chain, ...spent }) => {
    const at = chain.findIndex(([slug, ran]) => slug === agent && (revision === undefined || ran === revision))
    const own = chain[at]
    if (!own) return []
    return { ...spent, revision: own[1], caller: chain[at - 1]?.[0] ?? null, subAgent: chain[at + 1]?.[0] ?? null }
  })
}

export function totalOf(charges: readonly Cost[]): Cost {
  return {
    costUsd: charges.reduce((sum, { costUsd }) => sum + costUsd, 0),
    partial: charges.some(({ partial }) => partial),
  }
}

/** Each charge falls in exactly one share, so the shares add up to the total. The dearest comes first. */
export function splitBy(charges: readonly Charge[], key: 'model' | 'caller' | 'subAgent') {
  return [...new Set(charges.map((charge) => charge[key]))]
    .map((name) => ({ name, ...totalOf(charges.filter((charge) => charge[key] === name)) }))
    .sort((a, b) => b.costUsd - a.costUsd)
}
