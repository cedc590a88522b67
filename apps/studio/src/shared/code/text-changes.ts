import { diffLines } from 'diff'

type Change = { from: number; to: number; insert: string }

/** Past this many changed lines, finding them would hold up the page, and the text is replaced in one piece. */
const MOST_CHANGED_LINES = 200

function narrowed(text: string, { from, to, insert }: Change): Change {
  const shorter = Math.min(to - from, insert.length)
  let head = 0
  while (head < shorter && text[from + head] === insert[head]) head++
  let tail = 0
  while (tail < shorter - head && text[to - 1 - tail] === insert.at(-1 - tail)) tail++
  return { from: from + head, to: to - tail, insert: insert.slice(head, insert.length - tail) }
}

/** Small changes that make one text the other, so that a cursor between two of them stays where it is. */
export function changesBetween(before: string, after: string): Change[] {
  const parts = diffLines(before, after, { maxEditLength: MOST_CHANGED_LINES })
  if (!parts) return [narrowed(before, { from: 0, to: before.length, insert: after })]
  const changes: Change[] = []
  let at = 0
  for (const { value, added, removed } of parts) {
    const last = changes.at(-1)
    if (added && last?.to === at) last.insert += value
    else if (added) changes.push({ from: at, to: at, insert: value })
    else if (removed) changes.push({ from: at, to: at + value.length, insert: '' })
    if (!added) at += value.length
  }
  return changes.map((change) => narrowed(before, change))
}
