import { bytesToRead, isRef, type MaybeRef, mapInSlices, type SpanNode, type ValueReader } from '@skein/engine'
import { isEqual } from '@skein/flow'

export type Pair = { key: string; a: SpanNode | undefined; b: SpanNode | undefined; differs: SpanDifference[] }
/** `inside` is for two spans that are alike, with spans below them that are not. */
export type SpanDifference = 'presence' | 'status' | 'input' | 'output' | 'inside'

/** A span that holds only runs, one for each try, stands for the last of them. */
export function bodyOf(span: SpanNode | undefined): SpanNode | undefined {
  const isCall = span?.children.every(({ type, key }) => type === 'run' && key === span.children[0]?.key)
  return (isCall && span?.children.at(-1)) || span
}

/** Large values are read only where neither their digests nor their sizes tell, since the order of keys does not count. */
async function areEqual(values: ValueReader, a: MaybeRef, b: MaybeRef): Promise<boolean> {
  if (isRef(a) && isRef(b)) {
    if (isEqual(a.packed, b.packed)) return true
    if (bytesToRead(a) !== bytesToRead(b)) return false
  }
  return isEqual(await values.read(a), await values.read(b))
}

async function differencesOf(
  values: ValueReader,
  a: SpanNode | undefined,
  b: SpanNode | undefined,
): Promise<SpanDifference[]> {
  if (!a || !b) return ['presence']
  const own: SpanDifference[] = a.status === b.status ? [] : ['status']
  if (!(await areEqual(values, a.input, b.input))) own.push('input')
  if (!isEqual(a.error, b.error) || !(await areEqual(values, a.output, b.output))) own.push('output')
  return own.length === 0 && (await pairsOf(values, a, b)).some(({ differs }) => differs.length > 0) ? ['inside'] : own
}

/** The children of two spans, matched by their stable keys. Of a child that was tried again, the last try counts. */
export function pairsOf(values: ValueReader, a: SpanNode | undefined, b: SpanNode | undefined): Promise<Pair[]> {
  const byKey = (span: SpanNode | undefined) => new Map(bodyOf(span)?.children.map((child) => [child.key, child]))
  const [left, right] = [byKey(a), byKey(b)]
  return mapInSlices(new Set([...left.keys(), ...right.keys()]), async (key) => {
    const pair = { key, a: left.get(key), b: right.get(key) }
    return { ...pair, differs: await differencesOf(values, pair.a, pair.b) }
  })
}
