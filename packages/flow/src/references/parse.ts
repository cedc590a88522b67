import type { Range } from '../compile/problem.ts'
import type { Json } from '../json.ts'
import { stringifyJson } from '../json-text.ts'
import { EACH, KEY, Reader, ROOT_SOURCE } from './reader.ts'

export { EACH }

export type Root = 'input' | 'step' | 'var' | 'loop' | 'error' | 'run' | 'arg' | 'secret' | 'context' | 'item' | 'index'

export type Segment = string | number | typeof EACH

/** `ranges[i]` is where `segments[i]` stands in the text, without its dot. */
export type ReferencePath = { root: Root; segments: Segment[]; range: Range; ranges: Range[] }

/** `a ?? b ?? "c" | upper`. `paths` are the alternatives alone: `withArguments` finds what its filters read. */
export type Reference = {
  paths: ReferencePath[]
  fallback?: { value: Json }
  filters?: FilterCall[]
  /** It is an argument of a filter, where it needs no marks of its own. */
  isArgument?: true
  range: Range
}

/** `range` begins with the name, and ends after the arguments. */
export type FilterCall = { name: string; args: FilterArgument[]; range: Range }
export type FilterArgument = { value: Json; range: Range } | Reference

/** What it takes to write a reference. */
export type ReferenceParts = {
  paths: Pick<ReferencePath, 'root' | 'segments'>[]
  fallback?: Reference['fallback']
  filters?: FilterParts[]
}
export type FilterParts = { name: string; args: ({ value: Json } | ReferenceParts)[] }

export type SyntaxFault = { message: string; range: Range }

export type ParsedText = {
  parts: (string | Reference)[]
  /** Set where the text is one reference, apart from spaces around it. */
  lone?: Reference
  faults: SyntaxFault[]
}

const OPENING = new RegExp(`(<<|\\{\\{)(?=[ \\t]*${ROOT_SOURCE})`, 'gu')
const PLAIN_KEY = new RegExp(`^${KEY.source}$`, 'u')
const MAX_FAULTS = 20
const FAULT_WINDOW = 200

/** Never throws. A reference that does not parse is a fault, and stays in the parts as text. */
export function parseText(text: string): ParsedText {
  const parts: ParsedText['parts'] = []
  const faults: SyntaxFault[] = []
  let pending = ''
  let copied = 0
  OPENING.lastIndex = 0
  for (let match = OPENING.exec(text); match && faults.length < MAX_FAULTS; match = OPENING.exec(text)) {
    const start = match.index
    if (text[start - 1] === '\\') {
      pending += text.slice(copied, start - 1)
      copied = start
      continue
    }
    const reader = new Reader(text, start)
    try {
      const reference = reader.reference()
      pending += text.slice(copied, start)
      if (pending) parts.push(pending)
      parts.push(reference)
      pending = ''
      copied = OPENING.lastIndex = reader.at
    } catch (error) {
      const closed = text.slice(reader.at, reader.at + FAULT_WINDOW).search(/>>|\}\}|<<|\{\{|\n/)
      const isClosed = closed >= 0 && /[>}]/.test(text.charAt(reader.at + closed))
      faults.push({ message: (error as Error).message, range: [start, isClosed ? reader.at + closed + 2 : reader.at] })
    }
  }
  pending += text.slice(copied)
  if (pending) parts.push(pending)
  const [only, ...others] = parts.filter((part) => typeof part !== 'string' || part.trim())
  return { parts, faults, ...(typeof only === 'object' && others.length === 0 && { lone: only }) }
}

/** A path without marks, such as `step.x.rows[0]`. */
export function parsePath(text: string): ReferencePath | undefined {
  const { lone } = parseText(`<<${text}>>`)
  return lone?.filters ? undefined : lone?.paths[0]
}

/** The reference, and after it those in the arguments of its filters, at any depth. */
export function withArguments(reference: Reference): Reference[] {
  const args = reference.filters?.flatMap((filter) => filter.args) ?? []
  return [reference, ...args.flatMap((argument) => ('paths' in argument ? withArguments(argument) : []))]
}

/** Every path that the reference reads, in the order of the text. */
export const pathsReadBy = (reference: Reference) => withArguments(reference).flatMap(({ paths }) => paths)

/** One path, with no fallback and no filter. */
export function isPlainReference({ paths, fallback, filters }: ReferenceParts): boolean {
  return paths.length === 1 && !fallback && !filters?.length
}

export function formatSegment(segment: Segment): string {
  if (segment === EACH) return '[*]'
  return typeof segment === 'string' && PLAIN_KEY.test(segment) ? `.${segment}` : `[${JSON.stringify(segment)}]`
}

export function formatReferencePath({ root, segments }: Pick<ReferencePath, 'root' | 'segments'>): string {
  return root + segments.map(formatSegment).join('')
}

export const formatReference = (reference: ReferenceParts) => `<<${formatWithoutMarks(reference)}>>`

export function formatWithoutMarks({ paths, fallback, filters = [] }: ReferenceParts): string {
  const alternatives = [...paths.map(formatReferencePath), ...(fallback ? [stringifyJson(fallback.value)] : [])]
  return [alternatives.join(' ?? '), ...filters.map(formatFilter)].join(' | ')
}

export function formatFilter({ name, args }: FilterParts): string {
  const written = args.map((one) => ('paths' in one ? formatWithoutMarks(one) : stringifyJson(one.value)))
  return args.length > 0 ? `${name}(${written.join(', ')})` : name
}

/** The step whose result or failure the path reads. */
export function stepNamedBy({ root, segments }: ReferencePath): string | undefined {
  return root === 'step' || root === 'error' ? String(segments[0]) : undefined
}

/** Text that stays as it is when it is parsed. */
export function escapeText(text: string): string {
  return text.replace(OPENING, '\\$1')
}
