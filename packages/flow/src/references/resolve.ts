import type { FilterLimits } from '../filters/definition.ts'
import { isObject, type Json, type JsonObject, own } from '../json.ts'
import { EACH, type Reference, type ReferencePath, type Segment } from './parse.ts'

/** How a step settled. With neither `result` nor `error`, it was skipped. */
export type SettledStep = {
  result?: Json
  error?: { code: string; message: string; status: number | null; body: Json }
  /** A key of the result that counts as skipped. */
  skips?: string
}

/** What references read. */
export type Bindings = {
  input: JsonObject
  steps: ReadonlyMap<string, SettledStep>
  run?: JsonObject
  var?: JsonObject
  item?: Json
  index?: number
  loop?: JsonObject
  arg?: JsonObject
  /** Without these, a secret reads as `[secret NAME]` and context as `[context key]`, which is how a trace shows them. */
  secrets?: ReadonlyMap<string, string>
  context?: JsonObject
  /** The most characters that one text may grow to. */
  maxText?: number
  /** What filters are held to. Without them, the defaults. */
  limits?: FilterLimits
}

/** What a loop gives to one member or round. */
export type LoopValues = Pick<Bindings, 'item' | 'index' | 'loop'>

export const SKIPPED = Symbol('skipped')

/** `undefined` means that the path is not there. */
export type ResolvedValue = Json | typeof SKIPPED | undefined

/** The value of the alternatives, before any filter. */
export function resolveAlternatives({ paths, fallback }: Reference, bindings: Bindings): ResolvedValue {
  let best: ResolvedValue = SKIPPED
  for (const path of paths) {
    const value = resolvePath(path, bindings)
    if (value === null) best = null
    else if (value === undefined) best = best === null ? null : undefined
    else if (value !== SKIPPED) return value
  }
  return fallback ? fallback.value : best
}

/** Whether every alternative could be skipped, which only steps' results and failures can. */
export function canSkip({ paths, fallback }: Reference): boolean {
  return !fallback && paths.every(({ root }) => root === 'step' || root === 'error')
}

export function isSkipped(reference: Reference, bindings: Bindings): boolean {
  return canSkip(reference) && reference.paths.every((path) => stepValue(path, bindings) === SKIPPED)
}

function stepValue({ root, segments }: ReferencePath, { steps }: Bindings): Json | typeof SKIPPED {
  const outcome = steps.get(segments[0] as string)
  if (root === 'error') return outcome?.error ?? SKIPPED
  if (outcome?.result === undefined || (outcome.skips !== undefined && outcome.skips === segments[1])) return SKIPPED
  return outcome.result
}

export function resolvePath(path: ReferencePath, bindings: Bindings): ResolvedValue {
  const { root, segments } = path
  switch (root) {
    case 'step':
    case 'error': {
      const value = stepValue(path, bindings)
      return value === SKIPPED ? SKIPPED : descend(value, segments, 1)
    }
    case 'secret': {
      const name = segments[0] as string
      return bindings.secrets ? descend(bindings.secrets.get(name), segments, 1) : `[secret ${name}]`
    }
    case 'context': {
      const value = descend(bindings.context, segments, 0)
      return bindings.secrets || value === undefined || value === null ? value : `[context ${segments[0] as string}]`
    }
    default:
      return descend(bindings[root], segments, 0)
  }
}

function descend(start: Json | undefined, segments: Segment[], from: number): Json | undefined {
  let value = start
  for (let i = from; i < segments.length && value !== null && value !== undefined; i++) {
    const segment = segments[i] as Segment
    if (typeof segment === 'string') value = isObject(value) ? own(value, segment) : undefined
    else if (!Array.isArray(value)) return undefined
    else if (segment === EACH) return value.map((member) => descend(member, segments, i + 1) ?? null)
    else value = value[segment]
  }
  return value
}
