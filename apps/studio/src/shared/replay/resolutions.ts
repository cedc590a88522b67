import { isEqual, type Json, parseJson, stringifyJson, valueAt, withValueAt } from '@skein/flow'
import type { PreviewedCall, ResolveEntry } from './types.ts'

/** What a person has chosen for one call. `texts` holds what they typed, by the label of the part. */
export type ResolutionDraft = { action: ResolveEntry['action']; texts: Record<string, string> }

/**
 * A part of a result that can be typed in. Without a `needed` one, what reads it fails. Without a `required` one, the
 * server refuses the re-run.
 */
export type ResultPart = { label: string; path: string[]; needed: boolean; required: boolean; isText: boolean }

/** The parts of a call's result that something reads, each after those that hold it. */
export function partsOf({ tool, reads, parts: whole }: PreviewedCall): ResultPart[] {
  if (tool !== undefined)
    return [{ label: 'What the model is told', path: [], needed: false, required: false, isText: true }]
  const parts = new Map<string, ResultPart>()
  for (const read of reads) {
    // A list is typed whole.
    const index = read.path.findIndex((key) => typeof key === 'number')
    const keys = read.path.slice(0, index < 0 ? undefined : index).map(String)
    for (const path of keys.length > 0 ? [keys] : whole.map((key) => [key])) {
      const label = path.join('.')
      const needed = (keys.length > 0 && !read.optional) || parts.get(label)?.needed === true
      const required = (keys.length > 0 && read.ofAllMembers) || parts.get(label)?.required === true
      parts.set(label, { label, path, needed, required, isText: path[0] === 'headers' && path.length > 1 })
    }
  }
  return [...parts.values()].sort((a, b) => a.path.length - b.path.length)
}

/** JSON is read as such, and anything else is a text. It throws for what begins like JSON and is not. */
export function valueOfText(text: string, { isText }: Pick<ResultPart, 'isText'>): Json {
  if (isText) return text
  try {
    return parseJson(text)
  } catch (error) {
    if (error instanceof SyntaxError && !/^\s*[[{"]/.test(text)) return text
    throw error instanceof SyntaxError ? new Error('This is not valid JSON') : error
  }
}

function textOfValue(value: Json | undefined, part: ResultPart): string {
  if (value === undefined) return ''
  const isPlain = typeof value === 'string' && value !== '' && !faultOfText(value, part)
  return isPlain && isEqual(valueOfText(value, part), value) ? value : stringifyJson(value)
}

export function faultOfText(text: string, part: ResultPart): string | undefined {
  try {
    valueOfText(text, part)
    return undefined
  } catch (error) {
    return (error as Error).message
  }
}

/** Why the resolution cannot be sent yet. */
export function faultOfResolution(
  call: PreviewedCall,
  resolution: ResolutionDraft,
  base: Json | undefined,
): string | undefined {
  if (resolution.action === 'resend') return undefined
  const parts = partsOf(call)
  if (parts.some((part) => faultOfText(resolution.texts[part.label] ?? '', part)))
    return 'Mend the result that cannot be read'
  const result = resultOf(call, resolution, base)
  const missing = parts.find(({ required, path }) => required && valueAt(result, path) === undefined)
  return missing && `Give ${missing.label} for ${call.path.join(' › ')}`
}

/** What was decided for an earlier re-run, which stands unless the person changes it. */
export function inheritedResolution(call: PreviewedCall): ResolutionDraft | undefined {
  if (!call.resolution?.inherited) return undefined
  const { result } = call.resolution
  const texts = partsOf(call).map((part) => [part.label, textOfValue(valueAt(result, part.path), part)])
  return { action: 'skip', texts: Object.fromEntries(texts) }
}

/** `base` is the result that was given before. A part that is left empty, or cannot be read, is not given. */
export function resultOf(call: PreviewedCall, { texts }: ResolutionDraft, base: Json | undefined): Json | undefined {
  let result = base
  for (const part of partsOf(call)) {
    const text = texts[part.label] ?? ''
    if (text === textOfValue(valueAt(base, part.path), part) || faultOfText(text, part)) continue
    result = withValueAt(result, part.path, text === '' ? undefined : valueOfText(text, part))
  }
  return result
}
