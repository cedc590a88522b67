import { getHeapStatistics } from 'node:v8'
import type { Failure } from '@skein/engine'
import type { Suspicion } from '@skein/store/runs'

/** One death is most likely an operator's doing. A run that has seen this many is a suspect. */
export const SUSPECT_AT = 2

const SET_ASIDE_AT = 48

/**
 * What a death adds to a suspect's blame. Nothing tells a process that was killed from one that a run killed, so the
 * less a death says about the run, the more of them it takes.
 */
const WEIGHTS = { loading: 16, lowMemory: 16, stalled: 10, progressing: 8, later: 4, shared: 1 }

/** A run that ends this many spans between two deaths will reach its own end. */
const SOUND_PROGRESS = 20

/** V8's limit includes the young generation, which a run cannot fill with what it keeps. */
const YOUNG_GENERATION_BYTES = 48 * 2 ** 20

/**
 * `alone`, `shared`: it is in its turn, by itself or with other suspects. `last`: its turn is over, and it is the only
 * suspect left in the process. `none`: a death now says nothing of it.
 */
export type Exposure = 'alone' | 'shared' | 'last' | 'none'

/** What a suspect has stored since it was resumed. */
export type Progress = { commits: number; endedSpans: number }

export function isMemoryLow(): boolean {
  const { used_heap_size: used, heap_size_limit: limit } = getHeapStatistics()
  return used > (limit - YOUNG_GENERATION_BYTES) * 0.75
}

/** What a suspect that was claimed with `before` deserves, should the process die now. */
export function suspicionOf(before: Suspicion, exposure: Exposure, progress: Progress, lowMemory: boolean): Suspicion {
  const { crashes, blame } = before
  const plus = (weight: number) => ({ crashes, blame: blame + weight })
  if (lowMemory && (exposure === 'alone' || exposure === 'last')) return plus(WEIGHTS.lowMemory)
  if (progress.endedSpans >= SOUND_PROGRESS && !lowMemory) return { crashes: SUSPECT_AT - 1, blame: 0 }
  switch (exposure) {
    case 'alone':
      if (progress.commits === 0) return plus(WEIGHTS.loading)
      return plus(progress.endedSpans === 0 ? WEIGHTS.stalled : WEIGHTS.progressing)
    case 'shared':
      // It only decides who is tried alone next. No run is set aside for what another may have done.
      return plus(blame + WEIGHTS.shared < SET_ASIDE_AT ? WEIGHTS.shared : 0)
    case 'last':
      return plus(WEIGHTS.later)
    case 'none':
      return plus(0)
  }
}

/** Why a run is set aside, if it is. */
export function causeToSetAside({ crashes, blame }: Suspicion): Failure | undefined {
  if (blame < SET_ASIDE_AT) return undefined
  const message = `The process died ${crashes} times while it worked on this run, also when the run was resumed alone, so the run was set aside. It may need more memory than the process has. The process's output shows how it ended`
  return { code: 'crashed', message, path: [] }
}
