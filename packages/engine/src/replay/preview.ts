import { isEqual } from '@skein/flow'
import type { ReplaySource } from '../run-request.ts'
import { type EarlierCall, publicPathsOf, type Resolution } from './earlier-calls.ts'
import { Forecast, type ReplayTarget } from './forecast.ts'
import type { PossibleEffect } from './possible-effects.ts'
import { faultOfResult, partsOfResult, type ResultRead, readsOf } from './supplied-result.ts'

export type CallPreview = Pick<EarlierCall, 'id' | 'description' | 'excerpt' | 'tool'> & {
  path: string[]
  /** The keys of its result. */
  parts: string[]
  reads: ResultRead[]
  resolution?: Resolution
  /** Why the result that was given cannot be the call's. The replay must be refused. */
  fault?: string
}

export type ReplayPreview = {
  /** Whether `from`, if it was given, names a step of the run. */
  fromFound: boolean
  /** Every effect that the replay may cause. If there is none, it is known to cause none. */
  effects: PossibleEffect[]
  /** The approvals that may be asked. */
  approvals: string[][]
  /** The unanswered calls that could be repeated, and all that a person has settled. */
  calls: CallPreview[]
  /** Those of them that nobody has settled. The replay must be refused. */
  unanswered: string[][]
}

export function previewReplay(source: ReplaySource, target: ReplayTarget): ReplayPreview {
  const { calls } = source.earlier
  const { possible, named } = new Forecast(source, target, calls)
  const listed = [...publicPathsOf(calls)].filter(([call]) => call.resolution || possible.mayRepeat(call))
  return {
    fromFound: !source.from || named.length > 0 || calls.some(({ path }) => isEqual(path, source.from)),
    effects: [...possible.effects.values()],
    approvals: [...possible.approvals.values()],
    calls: listed.map(([call, path]) => {
      const { id, description, excerpt, tool, resolution } = call
      const placed = { ...call, ...possible.newSitesOf(call)[0] }
      const fault = resolution?.action === 'skip' ? faultOfResult(target, placed, resolution.result) : undefined
      return {
        id,
        path,
        description,
        excerpt,
        tool,
        resolution,
        parts: partsOfResult(target, placed),
        reads: readsOf(target, placed),
        fault,
      }
    }),
    unanswered: listed.filter(([call]) => !call.resolution).map(([, path]) => path),
  }
}
