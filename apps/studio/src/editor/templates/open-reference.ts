// Reads a reference that is still being typed, which the parser would only refuse.
import type { EditorState } from '@codemirror/state'
import { type FilterParameter, filterNamed, parseText } from '@skein/flow'

export type OpenReference = {
  /** Empty for an argument that has no marks of its own. */
  closing: '>>' | '}}' | ''
  /** The path, the filter's name or the argument that is being typed. */
  typed: string
  /** `subject` is the reference up to this filter, without marks. Within its brackets, `call` says what came before. */
  filter?: { subject: string; call?: { name: string; earlier: string[] } }
}

/** One reference, or one argument that may become one. `from` is where the part that is being typed begins. */
type Level = { start: number; from: number; closing: OpenReference['closing']; brackets: number } & Pick<
  OpenReference,
  'filter'
>

const LOOKED_AT = 2000
const OPENING = /(?<!\\)(?:<<(?!<)|\{\{(?!\{))/g
const TOKEN = /"(?:[^"\\\n]|\\.)*"?|<<|\{\{(?!\{)|\?\?|./sy
const PATH_START = /^(?!")(?:[\p{L}\p{M}\p{N}_.*[\]]|"[^"]*(?:"|$))*$/u
const NAME_START = /^[\p{L}\p{N}_]*$/u

export const textBefore = (state: EditorState, at: number) => state.sliceDoc(Math.max(0, at - LOOKED_AT), at)
export const textAfter = (state: EditorState, at: number) => state.sliceDoc(at, at + LOOKED_AT)

const levelAt = (start: number, mark?: string): Level => ({
  start,
  from: start,
  closing: mark === undefined ? '' : mark === '<<' ? '>>' : '}}',
  brackets: 0,
})

/** The levels that are open at the end of the text, or where the reference that begins at `start` ends. */
function levelsFrom(text: string, start: number): Level[] | number {
  const levels = [levelAt(start + 2, text.slice(start, start + 2))]
  for (let at = start + 2; at < text.length; ) {
    TOKEN.lastIndex = at
    const [token = ''] = TOKEN.exec(text) ?? []
    const level = levels.at(-1) as Level
    const outer = levels.at(-2)?.filter?.call
    const next = at + token.length
    if (token === '<<' || token === '{{') {
      if (!outer || text.slice(level.start, at).trim()) return at
      levels.push(levelAt(next, token))
    } else if (level.closing && level.brackets === 0 && text.startsWith(level.closing, at)) {
      levels.pop()
      if (levels.length === 0) return at + 2
      at += 2
      continue
    } else if ('[{'.includes(token)) level.brackets++
    else if (']}'.includes(token)) level.brackets = Math.max(0, level.brackets - 1)
    else if (level.brackets === 0) {
      if (token === '??') level.from = next
      if (token === '|') Object.assign(level, { from: next, filter: { subject: text.slice(level.start, at).trim() } })
      if (token === '(' && level.filter) {
        level.filter.call = { name: text.slice(level.from, at).trim(), earlier: [] }
        levels.push(levelAt(next))
      }
      if (outer && (token === ',' || token === ')')) {
        outer.earlier.push(text.slice(level.start, at).trim())
        levels.splice(-1, 1, ...(token === ',' ? [levelAt(next)] : []))
      }
    }
    at = next
  }
  return levels
}

function describe(text: string, levels: Level[]): OpenReference | undefined {
  const { start, from, closing, filter } = levels.at(-1) as Level
  const typed = text.slice(from).trimStart()
  if (filter) return NAME_START.test(typed) ? { closing, typed, filter } : undefined
  const ofArgument = closing === '' && from === start ? levels.at(-2)?.filter : undefined
  if (ofArgument) return { closing, typed, filter: ofArgument }
  return PATH_START.test(typed) ? { closing, typed } : undefined
}

/** The reference that is being typed at the end of this text. */
export function openReference(before: string): OpenReference | undefined {
  OPENING.lastIndex = 0
  for (let opening = OPENING.exec(before); opening; opening = OPENING.exec(before)) {
    const { parts, faults } = parseText(before.slice(opening.index, opening.index + 40))
    const hasRoot = typeof parts[0] === 'object' || faults[0]?.range[0] === 0
    // Marks that no root follows, as in `cat <<EOF`, are text unless the root is what is being typed.
    if (!hasRoot && !PATH_START.test(before.slice(opening.index + 2).trimStart())) continue
    const found = levelsFrom(before, opening.index)
    if (typeof found !== 'number') return describe(before, found)
    OPENING.lastIndex = found
  }
  return undefined
}

export const isPathStart = ({ typed, filter }: OpenReference) => (!filter || !!filter.call) && PATH_START.test(typed)

export function parameterAt({ filter }: OpenReference): FilterParameter | undefined {
  return filter?.call && filterNamed(filter.call.name)?.parameters?.[filter.call.earlier.length]
}

/** What becomes of the text after the cursor when a path or a name is chosen: how much goes, what is added, how far to step on. */
export function closeReference(after: string, closing: string): { remove: number; add: string; skip: number } {
  const [, rest = '', next = ''] = /^([\p{L}\p{M}\p{N}_.*[\]]*)(\s*(?:>>|\}\}|\?\?|[|(),]))/u.exec(after) ?? []
  if (closing === '') return { remove: rest.length, add: '', skip: 0 }
  if (next.endsWith(closing)) return { remove: rest.length, add: '', skip: next.length }
  // A | may as well belong to a table around the reference, so it counts only if closing marks follow.
  const goesOn = next.endsWith('??') || (/[|(]$/.test(next) && after.split(/<<|\{\{|\n/, 1)[0]?.includes(closing))
  return goesOn ? { remove: rest.length, add: '', skip: 0 } : { remove: 0, add: closing, skip: 0 }
}
