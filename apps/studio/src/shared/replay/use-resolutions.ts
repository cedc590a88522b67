import type { Json } from '@skein/flow'
import { useState } from 'react'
import { faultOfResolution, inheritedResolution, type ResolutionDraft, resultOf } from './resolutions.ts'
import type { PreviewedCall, ResolveEntry } from './types.ts'

/** A query travels in its URL. Leaving resolutions out only makes the forecast list more. */
const MAX_IN_PREVIEW = 40

/** `base` is the result that an earlier re-run was given, if `isChange`. */
type ChosenResolution = ResolutionDraft & { call: PreviewedCall; base: Json | undefined; isChange: boolean }

export type Resolutions = ReturnType<typeof useResolutions>

/** What a person decides about a run's unanswered calls while the dialog is open. */
export function useResolutions() {
  const [made, setMade] = useState<ReadonlyMap<string, ChosenResolution>>(new Map())
  const of = (call: PreviewedCall): ResolutionDraft | undefined => made.get(call.id) ?? inheritedResolution(call)
  const baseOf = (call: PreviewedCall) => (made.get(call.id) ?? { base: call.resolution?.result }).base
  const resultFor = (call: PreviewedCall) => resultOf(call, of(call) ?? { action: 'skip', texts: {} }, baseOf(call))

  function change(calls: PreviewedCall[], changes: Partial<ResolutionDraft>) {
    const changed = calls.map((call): [string, ChosenResolution] => {
      const isChange = made.get(call.id)?.isChange ?? call.resolution?.inherited === true
      return [call.id, { action: 'skip', texts: {}, ...of(call), ...changes, call, base: baseOf(call), isChange }]
    })
    setMade(new Map([...made, ...changed]))
  }

  /** Why the run cannot start yet. */
  function faultAmong(calls: PreviewedCall[]): string | undefined {
    const faults = calls.map((call) => {
      const resolution = of(call)
      return resolution
        ? faultOfResolution(call, resolution, baseOf(call))
        : 'Say first, for each unanswered call, whether it went through'
    })
    return faults.find(Boolean)
  }

  const forPreview: ResolveEntry[] = [...made.values()]
    .sort((a, b) => Number(b.isChange) - Number(a.isChange))
    .slice(0, MAX_IN_PREVIEW)
    .map(({ call, action }) => ({ path: call.path, action }))
  const entriesFor = (calls: PreviewedCall[]): ResolveEntry[] =>
    calls.flatMap((call) => {
      const action = made.get(call.id)?.action
      return action ? { path: call.path, action, result: action === 'skip' ? resultFor(call) : undefined } : []
    })
  return { of, resultFor, change, faultAmong, forPreview, entriesFor }
}
