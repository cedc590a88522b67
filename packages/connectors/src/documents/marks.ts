/** How plain text shows what a document says by its looks, or beside its text. Every format uses the same marks. */

export const checkBox = (checked: boolean) => (checked ? '[x]' : '[ ]')

/** Without a mark, 10² would read as 102. Endings such as "st" and "™" need none. */
export const raised = (text: string) => text.replace(/^(?:[-+−]?\d+(?:[.,]\d+)*|[a-z])\s*$/, '^$&')

/** Without a mark, an old price would read as the price. */
export const struck = (text: string) => text.replace(/\S(?:.*\S)?/g, '~~$&~~')

/** One struck phrase is often stored as several runs, and needs one pair of marks. */
export const joinRuns = (runs: string[]) =>
  runs.reduce(
    (text, run) => (/^~~[^~]/.test(run) && text.endsWith('~~') ? text.slice(0, -2) + run.slice(2) : text + run),
    '',
  )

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
