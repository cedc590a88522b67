import { diffArrays } from 'diff'
import { commentsInYaml, rewriteYaml } from '../yaml-text/rewrite.ts'
import type { Versions } from './merge-values.ts'

/** The lines that stand in place of the base's from `from` up to `to`. */
type Hunk = { from: number; to: number; lines: string[] }

/** A diff takes time by the square of its size. Texts that differ by more count as changed throughout. */
const MOST_CHANGED_LINES = 2000

const linesOf = (text: string) => text.replace(/\n$/, '').split('\n')

function hunksOf(base: string[], side: string[]): Hunk[] {
  const parts = diffArrays(base, side, { maxEditLength: MOST_CHANGED_LINES })
  if (!parts) return [{ from: 0, to: base.length, lines: side }]
  const hunks: Hunk[] = []
  let at = 0
  for (const { added, removed, value } of parts) {
    const end = added ? at : at + value.length
    if (added || removed) {
      const open = hunks.at(-1)?.to === at ? hunks.pop() : undefined
      hunks.push({ from: open?.from ?? at, to: end, lines: [...(open?.lines ?? []), ...(added ? value : [])] })
    }
    at = end
  }
  return hunks
}

const overlaps = (a: Hunk, b: Hunk) => a.from < b.to && b.from < a.to

/**
 * Merges texts that all say `document`, and so differ only in comments and layout. Nobody is asked: where both sides
 * changed a line, mine stays, and their new comments stand above it.
 */
export function mergeYamlTexts({ base, mine, theirs }: Versions<string>, document: unknown): string {
  if (theirs === base || theirs === mine) return mine
  if (mine === base) return theirs
  const lines = linesOf(base)
  const known = new Set([...commentsInYaml(base), ...commentsInYaml(mine)])
  const theirComments = commentsInYaml(theirs).filter((comment) => !known.has(comment))
  const myHunks = hunksOf(lines, linesOf(mine))
  const theirHunks = hunksOf(lines, linesOf(theirs)).flatMap((hunk): Hunk[] => {
    const isRepeated = ({ from, to, lines: own }: Hunk) =>
      from === hunk.from && to === hunk.to && own.join('\n') === hunk.lines.join('\n')
    if (myHunks.some(isRepeated)) return []
    const rival = myHunks.find((own) => overlaps(own, hunk))
    if (!rival) return [hunk]
    const indent = /^ */.exec(lines[rival.from] ?? '')?.[0]
    const comments = theirComments.filter((comment) => hunk.lines.some((line) => line.trimEnd().endsWith(comment)))
    return [{ from: rival.from, to: rival.from, lines: comments.map((comment) => indent + comment) }]
  })
  for (const hunk of [...myHunks, ...theirHunks].sort((a, b) => b.from - a.from || b.to - a.to))
    lines.splice(hunk.from, hunk.to - hunk.from, ...hunk.lines)

  // Lines that were each right can be wrong together, as when one side indented what the other added to.
  const text = rewriteYaml(`${lines.join('\n')}\n`, document)
  const present = new Set([...commentsInYaml(text), ...commentsInYaml(base)])
  const lost = [...commentsInYaml(mine), ...theirComments].filter((comment) => !present.has(comment))
  return lost.map((comment) => `${comment}\n`).join('') + text
}
