// Lines of a text in which each ends with `\n`.

export const spaces = (count: number) => ' '.repeat(Math.max(0, count))

export const lineStart = (text: string, at: number) => (at === 0 ? 0 : text.lastIndexOf('\n', at - 1) + 1)

/** Where the next line begins. */
export const lineEnd = (text: string, at: number) => text.indexOf('\n', at) + 1 || text.length

export const columnAt = (text: string, at: number) => at - lineStart(text, at)

export const linesOf = (text: string): string[] => text.match(/[^\n]*\n|[^\n]+/g) ?? []

export const indentOf = (line: string) => line.search(/[^ ]|$/)

export const isBlank = (line: string) => /^[ \t\n]*$/.test(line)

export const isComment = (line: string) => /^[ \t]*#/.test(line)

/** Moves every line that is not empty to the right, or to the left as far as it can go. */
export function shifted(text: string, by: number): string {
  if (by === 0) return text
  const shift = (line: string) => (by > 0 ? spaces(by) + line : line.slice(Math.min(-by, indentOf(line))))
  return linesOf(text)
    .map((line) => (line === '\n' ? line : shift(line)))
    .join('')
}

/** The blank lines that a text begins with, and the rest. */
export function splitGap(text: string): [gap: string, rest: string] {
  const lines = linesOf(text)
  const first = lines.findIndex((line) => !isBlank(line))
  return first < 0 ? [text, ''] : [lines.slice(0, first).join(''), lines.slice(first).join('')]
}

/** The comments in a stretch that holds no value, such as that between a key and its value. */
export const commentsBetween = (stretch: string): string[] => stretch.match(/(?<![^ \t\n])#[^\n]*/g) ?? []

export const asLines = (comments: readonly string[], column: number) =>
  comments.map((comment) => `${spaces(column)}${comment}\n`).join('')

/** Without a byte order mark, and with `\n` at the end of every line. */
export function plainLines(written: string): string {
  const text = written.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n')
  return text === '' || text.endsWith('\n') ? text : `${text}\n`
}
