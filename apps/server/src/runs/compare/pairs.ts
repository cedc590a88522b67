import type { SpanNode } from '@skein/engine/journal'
import { isEqual } from '@skein/flow'

export type Pair = { key: string; a: SpanNode | undefined; b: SpanNode | undefined; differs: SpanDifference[] }
/** `inside` is for two spans that are alike, with spans below them that are not. */
export type SpanDifference = 'presence' | 'status' | 'input' | 'output' | 'inside'

/** A span that holds only runs, one for each try, stands for the last of them. */
export function bodyOf(span: SpanNode | undefined): SpanNode | undefined {
  const isCall = span?.children.every(({ type, key }) => type === 'run' && key === span.children[0]?.key)
  return (isCall && span?.children.at(-1)) || span
}

export function differencesOf(a: SpanNode | undefined, b: SpanNode | undefined): SpanDifference[] {
  if (!a || !b) return ['presence']
  const parts = ['status', 'input', 'output'] as const
  const own = parts.filter((part) => !isEqual(a[part], b[part]) || (part === 'output' && !isEqual(a.error, b.error)))
  return own.length === 0 && pairsOf(a, b).some(({ differs }) => differs.length > 0) ? ['inside'] : own
}

/** The children of two spans, matched by their stable keys. Of a child that was tried again, the last try counts. */
export function pairsOf(a: SpanNode | undefined, b: SpanNode | undefined): Pair[] {
  const byKey = (span: SpanNode | undefined) => new Map(bodyOf(span)?.children.map((child) => [child.key, child]))
  const [left, right] = [byKey(a), byKey(b)]
  return [...new Set([...left.keys(), ...right.keys()])].map((key) => {
    const pair = { key, a: left.get(key), b: right.get(key) }
    return { ...pair, differs: differencesOf(pair.a, pair.b) }
  })
}
