import { useQuery } from '@tanstack/react-query'
import { type RouterOutputs, trpc } from '../../api/trpc.ts'
import { formatCost, plural } from '../../ui/index.ts'

export type Budget = NonNullable<RouterOutputs['budget']['get']['budget']>

export const useBudget = () => useQuery(trpc.budget.get.queryOptions(undefined, { refetchInterval: 30_000 }))

export const describeSpending = ({ spentUsd, limitUsd }: Budget) =>
  `${formatCost({ costUsd: spentUsd })} of ${formatCost({ costUsd: limitUsd })}`

export const describeUnpriced = ({ unpricedCalls }: Budget) =>
  unpricedCalls > 0 ? `${plural(unpricedCalls, 'call')} of unknown price could not be counted.` : ''

export const describeEnd = ({ endsAt, timeZone }: Budget) =>
  `${new Date(endsAt).toLocaleDateString('en', { month: 'long', day: 'numeric', timeZone })} (${timeZone})`
