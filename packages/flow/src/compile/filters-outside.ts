import { filterNamed } from '../filters/table.ts'
import { parseText, type Reference } from '../references/parse.ts'
import { ReferenceTypes } from './filter-types.ts'
import type { Problem, Range } from './problem.ts'
import { type ReferenceScope, typeOfPath } from './reference-types.ts'

const REST_OF_LINE = /[ \t]{0,9}\|[ \t]{0,9}(\p{L}{1,20})[^\r\n]{0,500}$/muy

/**
 * The warning for `<<input.ids>> | take(2)`, which is text. A `|` may as well belong to a table or a title, so all the
 * rest of the line must be filters that fit.
 */
export function filtersOutside(
  text: string,
  { range: [start, end] }: Reference,
  place: ReferenceScope,
): Pick<Problem, 'severity' | 'message' | 'range' | 'fix'> | undefined {
  REST_OF_LINE.lastIndex = end
  const [line = '', firstFilter = ''] = REST_OF_LINE.exec(text) ?? []
  if (!filterNamed(firstFilter)) return undefined
  const [opened, closing] = [text.slice(start, end - 2).trimEnd(), text.slice(end - 2, end)]
  // Whoever does not watch the marks being closed types them again.
  const filters = (line.trimEnd().endsWith(closing) ? line.trimEnd().slice(0, -2) : line).trim()
  const mended = `${opened} ${filters}${closing}`
  const { lone } = parseText(mended)
  if (!lone) return undefined
  let fits = true
  new ReferenceTypes(
    (path) => typeOfPath(path, place),
    () => {
      fits = false
    },
  ).result(lone)
  if (!fits) return undefined
  const range: Range = [start, end + line.trimEnd().length]
  const message = `What follows the closing ${closing} is plain text, so ${firstFilter} is not applied. Filters go within the marks`
  return { severity: 'warning', message, range, fix: { range, text: mended } }
}
