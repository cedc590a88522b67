/** How plain text shows what a document says by its looks, or beside its text. Every format uses the same marks. */

export const checkBox = (checked: boolean) => (checked ? '[x]' : '[ ]')

/** Without a mark, 10² would read as 102. Endings such as "st" and "™" need none. */
export function raised(text: string): string {
  if (/^(?:[-+−]?\d+(?:[.,]\d+)*|[a-z])\s*$/.test(text)) return `^${text}`
  return text.replace(/^(?![a-z]+\s*$)([-+−]?[\da-z][-+−–/.,\da-z]*)(\s*)$/, '^($1)$2')
}

/** Without a mark, an old price would read as the price. */
export const struck = (text: string) => text.replace(/\S(?:.*\S)?/g, '~~$&~~')

export type Run = { text: string; look?: 'struck' | 'raised' }

/** One power or struck phrase is often stored as several runs, and is marked once. */
export function joinRuns(runs: Run[]): string {
  const phrases: Run[] = []
  for (const { text, look } of runs) {
    const last = phrases.at(-1)
    // A footnote's number is raised too, and is no part of a power before it.
    if (look && look === last?.look && !text.startsWith('[')) last.text += text
    else if (text) phrases.push({ text, look })
  }
  return phrases
    .map(({ text, look }) => (look ? { struck, raised }[look](text) : text))
    .reduce(
      (all, next) => (/^~~[^~]/.test(next) && all.endsWith('~~') ? all.slice(0, -2) + next.slice(2) : all + next),
      '',
    )
}

export const oneLine = (text: string) =>
  text
    .trim()
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)
    .join(' ')

export const comment = (author: string | undefined, text: string) =>
  text.trim() && `[Comment${author ? ` by ${author}` : ''}: ${oneLine(text)}]`

export const notRead = (what: string) => `[${what}, not read]`

export const joinLines = (lines: string[]) => lines.filter((line) => line.trim()).join('\n')
export const joinBlocks = (blocks: string[]) => blocks.filter((block) => block.trim()).join('\n\n')
