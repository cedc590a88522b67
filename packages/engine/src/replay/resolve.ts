import { isEqual, type Json } from '@skein/flow'
import { type EarlierCall, type EarlierCalls, isNamedBy, publicPathsOf, type Resolution } from './earlier-calls.ts'

export type ResolveEntry = { path: string[]; action: Resolution['action']; result?: Json }
export type ResolveRequest = { from?: readonly string[]; resolve?: readonly ResolveEntry[]; by: string | null }

export type ResolvedCalls = {
  earlier: EarlierCalls
  /** A tool call cannot run again without its step, so its path names that step. */
  from: readonly string[] | undefined
  faults: { field: string; message: string }[]
}

/** Gives each call what a person decided about it. An entry of `resolve` comes before `from` and older decisions. */
export function resolveCalls(
  { calls, groups }: EarlierCalls,
  { resolve = [], by, ...ask }: ResolveRequest,
): ResolvedCalls {
  const paths = [...publicPathsOf(calls)]
  const byPath = new Map(paths.map(([call, path]) => [JSON.stringify(path), call]))
  const from = paths.find(([, path]) => isEqual(path, ask.from))?.[0].path ?? ask.from
  const decided = new Map<EarlierCall, Resolution>()
  const faults: ResolvedCalls['faults'] = []

  for (const [index, { path, action, result }] of resolve.entries()) {
    const written = JSON.stringify(path)
    const call = byPath.get(written)
    const refuse = (key: string, message: string) => faults.push({ field: `resolve[${index}].${key}`, message })
    if (!call) refuse('path', `No call at ${written} is unanswered. ${describeChoices([...byPath.keys()])}`)
    else if (decided.has(call)) refuse('path', `${written} is given twice`)
    else if (action === 'resend' && result !== undefined) refuse('result', 'A call that is sent again takes no result')
    else decided.set(call, { action, by, result })
  }
  const withResolution = (call: EarlierCall): EarlierCall => ({
    ...call,
    resolution: decided.get(call) ?? (isNamedBy(from, call) ? { action: 'resend', by } : call.resolution),
  })
  return { earlier: { calls: calls.map(withResolution), groups }, from, faults }
}

function describeChoices(paths: string[]): string {
  if (paths.length === 0) return 'The run has no such calls'
  return `The paths are ${paths.slice(0, 5).join(', ')}${paths.length > 5 ? ` and ${paths.length - 5} more` : ''}`
}
