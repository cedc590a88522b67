import { useQuery } from '@tanstack/react-query'
import { useState } from 'react'
import { type RouterInputs, trpc } from '../../api/trpc.ts'
import { type Check, POLL_MS } from './queries.ts'

export type Candidates = Omit<RouterInputs['evals']['runChecks'], 'again'>

export const isRunning = ({ candidate, baseline }: Pick<Check, 'candidate' | 'baseline'>) =>
  [candidate, baseline].some((one) => one?.status === 'running')

/** How the gates stand for a deploy. `whyNot` is the reason that it cannot go ahead, and `override` goes with it. */
export function useChecks(request: Candidates, enabled = true) {
  const { data } = useQuery(
    trpc.evals.checks.queryOptions(request, {
      enabled,
      gcTime: 0,
      refetchInterval: ({ state }) => state.data?.some(isRunning) && POLL_MS,
    }),
  )
  /** `undefined` until the admin chooses to override. */
  const [reason, setReason] = useState<string>()
  const checks = (enabled && data) || []
  const unmet = checks.filter(({ required, status }) => required && status !== 'passed')
  const override = (unmet.length > 0 && reason?.trim()) || undefined
  const refusal = unmet.some(({ status }) => status === 'failed')
    ? 'The gate refuses this deploy'
    : unmet.some(({ status }) => status === 'inconclusive')
      ? 'The gate cannot tell whether this deploy is safe'
      : 'The gate needs evaluation results first'
  const whyNot = unmet.length > 0 && !override && (reason === undefined ? refusal : 'Give a reason for the override')
  return { request, checks, unmet, refusal, reason, setReason, override, whyNot }
}

export type Checks = ReturnType<typeof useChecks>
