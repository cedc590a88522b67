import { cancelRun } from '../../runs/cancel.ts'
import { hasEnded, waitForRun } from '../../runs/records/read.ts'
import { startRun } from '../../runs/start.ts'

import type { RunOnce } from '../scoring/run-once.ts'
import type { Job } from './run-case.ts'

/** Callers' keys are stored as hashes, so none can look like this. */
export const keyPrefixOf = (evaluationId: string) => `${evaluationId}/`

/** The case that a run with this key belongs to, as its own run or as a judge's. */
export function caseOfKey(key: string): { evaluationId: string; position: number } | null {
  const [, evaluationId, position] = /^([^/]+)\/(\d+)\//.exec(key) ?? []
  return evaluationId ? { evaluationId, position: Number(position) } : null
}

/** As the reason of an abort, it says that the runs in flight are no longer wanted. */
export const CANCELLED = new Error('The evaluation has ended')

export function runsOf({ org, id: evaluationId, proposal, signal }: Job, trial: string): RunOnce {
  return async (name, request) => {
    signal.throwIfAborted()
    const { id } = await startRun(org, {
      ...request,
      agent: request.tree.agent.document.slug,
      source: 'evaluation',
      proposal,
      idempotency: { key: `${keyPrefixOf(evaluationId)}${trial}/${name}`, bodyHash: '' },
    })
    const run = await waitForRun(org, id, hasEnded, signal)
    if (hasEnded(run)) return run
    if (signal.reason === CANCELLED) await cancelRun(org, id)
    throw new Error('The evaluation stopped waiting for its run')
  }
}
