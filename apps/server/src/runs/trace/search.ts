import { pathOf, pauseIfDue, type SpanNode } from '@skein/engine'
import { isObject, type Json, searchTerms } from '@skein/flow'
import type { Org } from '../context.ts'
import { depthFirst, groupsToRead, readSpans } from '../records/span-values.ts'

const EXCERPT_MARGIN = 60
const MAX_MATCHES = 200

export type FoundSpan = { span: SpanNode; path: string[]; excerpt: string }

/** Gives the first passage of some values that holds the term, in any letter case. */
function finderOf(term: string) {
  const pattern = new RegExp(term.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replaceAll(' ', '\\s+'), 'iu')
  // A value that is handed from step to step is one object, and is read once.
  const seen = new WeakMap<object, string | undefined>()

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
export async function search(
  org: Org,
  root: SpanNode,
  text: string,
  signal?: AbortSignal,
): Promise<{ found: FoundSpan[]; more: boolean }> {
  const finders = searchTerms(text).map(finderOf)
  const found: FoundSpan[] = []
  for (const { spans } of finders.length > 0 ? groupsToRead(depthFirst(root)) : []) {
    for (const [i, { name, error, input, output, logs }] of (await readSpans(org.db, spans)).entries()) {
      const values = [name, error?.code, error?.message, output, input, logs]
      if (!finders.every((find) => find(values) !== undefined)) continue
      if (found.length === MAX_MATCHES) return { found, more: true }
      // The name is shown anyway, so a passage of a value tells more.
      const excerpt = finders.map((find) => find(values)).find((passage) => passage !== name) ?? name
      const span = spans[i] as SpanNode
      // A copy, since a part of a text keeps the whole in memory.
      found.push({ span, path: pathOf(span), excerpt: structuredClone(excerpt) })
    }
    await pauseIfDue()
    signal?.throwIfAborted()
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
