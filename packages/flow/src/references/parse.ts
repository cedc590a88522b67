import type { Range } from '../compile/problem.ts'
import type { Json } from '../json.ts'
import { parseJson, stringifyJson } from '../json-text.ts'

export type Root = 'input' | 'step' | 'var' | 'loop' | 'error' | 'run' | 'arg' | 'secret' | 'context' | 'item' | 'index'

/** The segment `[*]`. */
export const EACH = Symbol('each')
export type Segment = string | number | typeof EACH

/** `ranges[i]` is where `segments[i]` stands in the text, without its dot. */
export type ReferencePath = { root: Root; segments: Segment[]; range: Range; ranges: Range[] }

/** The alternatives of `a ?? b ?? "c"`. */
export type Reference = { paths: ReferencePath[]; fallback?: { value: Json }; range: Range }

export type SyntaxFault = { message: string; range: Range }

export type ParsedText = {
  parts: (string | Reference)[]
  /** Set where the text is one reference, apart from spaces around it. */
  lone?: Reference
  faults: SyntaxFault[]
}

const DOTTED_ROOTS = 'input|step|loop|error|run|arg|secret|context|var|trigger|memory'
const ROOT_SOURCE = `(?:(?:${DOTTED_ROOTS})(?=\\.)|(?:item|index)(?![\\p{L}\\p{M}\\p{N}_]))`
const OPENING = new RegExp(`(<<|\\{\\{)(?=[ \\t]*${ROOT_SOURCE})`, 'gu')
const ROOT = new RegExp(ROOT_SOURCE, 'uy')
const RESERVED = new Set(['trigger', 'memory'])
const SPACE = /\s*/y
const KEY = /[\p{L}_][\p{L}\p{M}\p{Nd}_]*/uy
const PLAIN_KEY = new RegExp(`^${KEY.source}$`, 'u')
const INDEX = /\d{1,15}/y
const QUOTED = /"(?:[^"\\]|\\.){0,10000}"/y
const LITERAL = new RegExp(`${QUOTED.source}|-?\\d[\\d.eE+-]*|true|false|null|\\[\\]|\\{\\}`, 'y')
const MAX_FAULTS = 20
const FAULT_WINDOW = 200

/** Keeps the place in one reference. Each method throws a `SyntaxError` that says what was expected. */
class Reader {
  constructor(
    private readonly text: string,
    public at: number,
  ) {}

  take(token: string | RegExp): string | undefined {
    if (typeof token !== 'string') token.lastIndex = this.at
    const found =
      typeof token === 'string'
        ? this.text.startsWith(token, this.at)
          ? token
          : undefined
        : token.exec(this.text)?.[0]
    this.at += found?.length ?? 0
    return found
  }

  reference(start: number, closing: string): Reference {
    const paths: ReferencePath[] = []
    let fallback: Reference['fallback']
    do {
      this.take(SPACE)
      const path = this.path()
      if (path) paths.push(path)
      else fallback = { value: json(this.take(LITERAL), 'After ?? comes a reference, or a JSON value such as "none"') }
      this.take(SPACE)
    } while (!fallback && this.take('??'))
    if (fallback && this.take('??')) throw new SyntaxError('Only the last alternative can be a fixed value')
    if (!this.take(closing)) throw new SyntaxError(`Expected ${closing} to end the reference`)
    return { paths, ...(fallback && { fallback }), range: [start, this.at] }
  }

  path(): ReferencePath | undefined {
    const start = this.at
    const root = this.take(ROOT)
    if (!root) return undefined
    if (RESERVED.has(root))
      throw new SyntaxError(`${root}. is reserved. Put a backslash before the marks to keep them as text`)
    const segments: Segment[] = []
    const ranges: Range[] = []
    for (let mark = this.take(/[.[]/y); mark; mark = this.take(/[.[]/y)) {
      const from = mark === '.' ? this.at : this.at - 1
      segments.push(mark === '.' ? this.key() : this.bracketed())
      ranges.push([from, this.at])
    }
    return { root: root as Root, segments, range: [start, this.at], ranges }
  }

  private key(): string {
    const key = this.take(KEY)
    if (!key) throw new SyntaxError('Expected a name after the dot. Other keys are written ["like this"]')
    return key
  }

  private bracketed(): Segment {
    const expected = 'Expected [0], ["key"] or [*]'
    const segment = this.take('*') ? EACH : (json(this.take(INDEX) ?? this.take(QUOTED), expected) as string | number)
    if (!this.take(']')) throw new SyntaxError(expected)
    return segment
  }
}

function json(source: string | undefined, expected: string): Json {
  try {
    return parseJson(source ?? '')
  } catch {
    throw new SyntaxError(expected)
  }
}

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
    const closing = match[0] === '<<' ? '>>' : '}}'
    const reader = new Reader(text, start + 2)
    try {
      const reference = reader.reference(start, closing)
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
  return parseText(`<<${text}>>`).lone?.paths[0]
}

export function formatSegment(segment: Segment): string {
  if (segment === EACH) return '[*]'
  return typeof segment === 'string' && PLAIN_KEY.test(segment) ? `.${segment}` : `[${JSON.stringify(segment)}]`
}

export function formatReferencePath({ root, segments }: Pick<ReferencePath, 'root' | 'segments'>): string {
  return root + segments.map(formatSegment).join('')
}

export function formatReference(reference: {
  paths: Pick<ReferencePath, 'root' | 'segments'>[]
  fallback?: Reference['fallback']
}): string {
  const { paths, fallback } = reference
  return `<<${[...paths.map(formatReferencePath), ...(fallback ? [stringifyJson(fallback.value)] : [])].join(' ?? ')}>>`
}

/** The step whose result or failure the path reads. */
export function stepNamedBy({ root, segments }: ReferencePath): string | undefined {
  return root === 'step' || root === 'error' ? String(segments[0]) : undefined
}

/** Text that stays as it is when it is parsed. */
export function escapeText(text: string): string {
  return text.replace(OPENING, '\\$1')
}
