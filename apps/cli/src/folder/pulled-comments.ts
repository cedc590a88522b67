// Writes an agent's file from the server's text, without losing the file's own comments.
import { readFileSync } from 'node:fs'
import {
  commentsInYaml,
  isEqual,
  parseDocumentText,
  plainLines,
  rewriteYaml,
  underDocument,
  valueAt,
  writtenLike,
} from '@skein/flow'
import { diffLines } from 'diff'
import { readYamlFile } from '../project/yaml-file.ts'
import type { FileUpdate } from './write-files.ts'

/** A diff takes time by the square of its size. */
const MOST_CHANGED_LINES = 2000
const MOST_LISTED = 5

function lacking(comments: string[], among: string[]): string[] {
  const known = new Set(among)
  return comments.filter((comment) => !known.has(comment))
}

/** `theirs`, with the comments that only `mine` has, except where `theirs` has new ones in their place. */
function withOwnComments(mine: string, theirs: string): string {
  const [local, onServer] = [commentsInYaml(mine), commentsInYaml(theirs)]
  const [own, gained] = [lacking(local, onServer), lacking(onServer, local)]
  if (own.length === 0) return theirs
  const holds = (lines: string, comments: string[]) => comments.some((comment) => lines.includes(comment))
  const parts = diffLines(mine, theirs, { maxEditLength: MOST_CHANGED_LINES }) ?? []
  const stays = (i: number) =>
    parts[i]?.removed &&
    holds(parts[i].value, own) &&
    !(parts[i + 1]?.added && holds(parts[i + 1]?.value ?? '', gained))
  const merged = parts
    .filter(({ added, removed }, i) => (removed ? stays(i) : !(added && stays(i - 1))))
    .map(({ value }) => value)
    .join('')
  // Lines that were each right can be wrong together.
  if (merged !== '' && rewriteYaml(merged, parseDocumentText(theirs)) === merged) return merged
  return gained.length === 0 ? mine : theirs
}

function listed(comments: string[]): string {
  const more = comments.length > MOST_LISTED ? ` and ${comments.length - MOST_LISTED} more` : ''
  return (
    comments
      .slice(0, MOST_LISTED)
      .map((comment) => `"${comment}"`)
      .join(', ') + more
  )
}

/**
 * The update of a file of one agent, for which the server has the text `theirs`. Nothing tells a comment that was never
 * pushed from one that was deleted on the server, so it stays where it can, and the note names it either way.
 */
export function withServerYaml(update: FileUpdate, theirs: string | undefined, force: boolean): FileUpdate {
  const { file, effect } = update
  if (theirs === undefined || /\.json$/i.test(file)) return update
  if (effect === 'new') return { ...update, text: () => theirs }
  // The server's text would take the place of whatever else the file holds.
  const { documents } = readYamlFile(file)
  if (documents.length !== 1 || !valueAt(documents[0]?.value, ['slug'])) return update
  const local = readFileSync(file, 'utf8')
  const [mine, onServer] = [commentsInYaml(local), commentsInYaml(theirs)]
  if (effect === 'same' && isEqual(mine, onServer)) return update

  const rewritten = plainLines(effect === 'same' ? local : update.text())
  const text = writtenLike(local, onServer.length === 0 ? rewritten : withOwnComments(rewritten, theirs))
  const written = commentsInYaml(text)
  const [lost, unsent] = [lacking(mine, written), lacking(written, onServer)]
  const notes = [
    lost.length > 0 && `--force ${force ? 'took' : 'would take'} out ${listed(lost)}, which the server lacks`,
    unsent.length > 0 && `It keeps ${listed(unsent)}, which the server lacks. Push the file, or take them out of it`,
  ]
  const note = notes.filter(Boolean).join('. ')
  if (effect !== 'same' || lost.length > 0) return { file, effect: 'replaces', text: () => text, note }
  // Comments that were only moved are taken with --force alone.
  const changes = lacking(written, mine).length > 0 || (force && !isEqual(written, mine))
  return { file, effect: changes ? 'adds' : 'same', text: () => text, note }
}

/** The file of a pinned revision is written from the server's text only when it is new. */
export function withPinYaml(update: FileUpdate, document: unknown, theirs: string | undefined): FileUpdate {
  if (theirs === undefined || update.effect !== 'new') return update
  return { ...update, text: () => rewriteYaml(underDocument(theirs), { document }) }
}
