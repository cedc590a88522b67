/** Where a hidden value stands in a text. */
export type Found = { start: number; end: number; label: string }

const ESCAPE = /\\(?:u[\dA-Fa-f]{4}|["\\/bfnrt])/g
const CONTROLS: Record<string, string> = { b: '\b', f: '\f', n: '\n', r: '\r', t: '\t' }

/** Other escapes are those of `JSON.stringify`, and so among the forms of a value already. */
export const hasUncommonEscape = (text: string) => /\\[u/\\]/.test(text)

export function unescapeJson(text: string): string {
  return text.replace(ESCAPE, (written) => {
    const mark = written.charAt(1)
    return mark === 'u' ? String.fromCharCode(Number.parseInt(written.slice(2), 16)) : (CONTROLS[mark] ?? mark)
  })
}

/** Turns places in the unescaped text into places in `text`, in the order of their starts. */
export function placesBeforeUnescaping(text: string, found: Found[]): Found[] {
  if (found.length === 0) return found
  const escapes = text.matchAll(ESCAPE)
  let next = escapes.next().value
  let longerBy = 0
  const moved = new Map<number, number>()
  for (const place of found.flatMap(({ start, end }) => [start, end]).sort((a, b) => a - b)) {
    for (; next && next.index < place + longerBy; next = escapes.next().value) longerBy += next[0].length - 1
    moved.set(place, place + longerBy)
  }
  return found
    .map(({ start, end, label }) => ({ start: moved.get(start) ?? start, end: moved.get(end) ?? end, label }))
    .sort((a, b) => a.start - b.start)
}
