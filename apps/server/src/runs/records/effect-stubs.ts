import type { EffectStubs } from '@skein/engine'
import { type JsonObject, own } from '@skein/flow'

/** What a case gives in place of effects and decisions, each by the path of its step or tool. */
export type CaseStubs = { effects?: JsonObject; approvals?: JsonObject; allowEffects?: boolean }

/** `['each', '[3]', 'send']` reads `each[3].send`. */
export const keyOfPath = (path: readonly string[]) => path.join('.').replaceAll('.[', '[')

/** The most exact key wins: the whole path, then without a loop's indexes, then each shorter end of it. */
function keysOf(path: readonly string[]): string[] {
  return path.flatMap((_, from) => {
    const end = path.slice(from)
    return [keyOfPath(end), keyOfPath(end.filter((name) => !name.startsWith('[')))]
  })
}

export function stubsOf({ effects, approvals, allowEffects }: CaseStubs): EffectStubs {
  return ({ type, path }) => {
    for (const key of keysOf(path)) {
      const result = own(type === 'approval' ? approvals : effects, key)
      if (result !== undefined) return { result }
    }
    // State and notes are written to the run's scratch copy.
    return type === 'memory' || (type === 'effect' && allowEffects) ? 'allow' : undefined
  }
}
