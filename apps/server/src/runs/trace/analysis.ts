import { pathOf, type SpanNode } from '@skein/engine/journal'
import { isObject, type Json, searchTerms } from '@skein/flow'

const EXCERPT_MARGIN = 60

/** Follows a failed span's error down to the span that caused it. */
export function causeOf(span: SpanNode): SpanNode | undefined {
  if (span.status !== 'failed') return undefined
  const cause = span.children.findLast(
    ({ status, caught, error }) => status === 'failed' && !caught && error?.code === span.error?.code,
  )
  return (cause && causeOf(cause)) ?? span
}

/**
 * The spans that set the run's duration. At each level it is the child that ended last, then the one that ended last
 * before that began, and so on back.
 */
export function criticalPathOf(root: SpanNode): number[] {
  const path = [root]
  const endOf = (span: SpanNode) => span.endedAt ?? Number.MAX_SAFE_INTEGER
  for (const span of path) {
    const ran = span.children.filter(({ status }) => status !== 'skipped')
    let next: SpanNode | undefined
    for (const child of ran.sort((a, b) => endOf(b) - endOf(a) || b.id - a.id)) {
      if (next && (endOf(child) > next.startedAt || child.id > next.id)) continue
      path.push(child)
      next = child
    }
  }
  return path.map(({ id }) => id)
}

export type FoundSpan = { span: SpanNode; path: string[]; excerpt: string }

/** Gives the first passage of some values that holds the term, in any letter case. */
function finderOf(term: string) {
  const pattern = new RegExp(term.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replaceAll(' ', '\\s+'), 'iu')
  // A value that is handed from step to step is one object, and is read once.
  const seen = new Map<object, string | undefined>()

  function find(value: Json | undefined): string | undefined {
    if (!isObject(value) && !Array.isArray(value)) return value == null ? undefined : excerptOf(String(value), pattern)
    if (!seen.has(value)) seen.set(value, findInAny(Object.values(value)))
    return seen.get(value)
  }

  function findInAny(values: (Json | undefined)[]): string | undefined {
    for (const value of values) {
      const excerpt = find(value)
      if (excerpt !== undefined) return excerpt
    }
    return undefined
  }

  return findInAny
}

/** The spans at or below `root` whose name, error and values hold every term of the search between them. */
export function search(root: SpanNode, text: string, limit: number): { found: FoundSpan[]; more: boolean } {
  const finders = searchTerms(text).map(finderOf)
  const found: FoundSpan[] = []
  const stack = [root]
  for (let span = stack.pop(); span; span = stack.pop()) {
    const { name, error, input, output, notes } = span
    const values = [name, error?.code, error?.message, output, input, notes.logs]
    if (finders.length > 0 && finders.every((find) => find(values) !== undefined)) {
      if (found.length === limit) return { found, more: true }
      // The name is shown anyway, so a passage of a value tells more.
      const excerpt = finders.map((find) => find(values)).find((passage) => passage !== name) ?? name
      found.push({ span, path: pathOf(span), excerpt })
    }
    for (const child of span.children.toReversed()) stack.push(child)
  }
  return { found, more: false }
}

function excerptOf(text: string, pattern: RegExp): string | undefined {
  const match = pattern.exec(text)
  if (!match) return undefined
  const from = Math.max(0, match.index - EXCERPT_MARGIN)
  const to = match.index + match[0].length + EXCERPT_MARGIN
  return `${from > 0 ? '…' : ''}${text.slice(from, to)}${to < text.length ? '…' : ''}`
}
