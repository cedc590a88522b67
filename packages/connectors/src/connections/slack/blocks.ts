import type { Token } from 'markdown-it'
import { parseMarkdown } from '../markdown/parse.ts'
import { escapeForSlack, inlineLines, plainText, WORD_JOINER } from './inline.ts'

/** A line in Slack's format. Those of code stand between fences, which are added once the messages are cut. */
export type Line = { text: string; isCode?: boolean }

const INDENT = '    '
const RULE = '──────────'
/** A longer cell juts out, and does not widen the other rows. */
const WIDEST_COLUMN = 40

/** Slack has no headings, lists or tables. They become bold lines, lines with a bullet, and aligned code. */
export function markdownToLines(source: string): Line[] {
  const lines: Line[] = []
  /** The next number of each open list, or `null` for bullets. */
  const lists: (number | null)[] = []
  let quotes = 0
  let bullet = ''
  let isHeading = false
  let rows: string[][] | undefined

  function addProse(text: string): void {
    const indent = INDENT.repeat(lists.length - (bullet ? 1 : 0))
    lines.push({ text: `${quotes > 0 ? '> ' : ''}${indent}${bullet}${text}` })
    bullet = ''
  }
  function addCode(code: string[]): void {
    if (bullet) addProse('')
    for (const text of code)
      lines.push({ text: escapeForSlack(text).replace(/`(?=``)/g, `\`${WORD_JOINER}`), isCode: true })
  }
  function add(token: Token): void {
    switch (token.type) {
      case 'inline':
        if (rows) rows.at(-1)?.push(plainText(token.children ?? []))
        else inlineLines(token.children ?? [], isHeading ? ['*'] : []).forEach(addProse)
        break
      case 'heading_open':
      case 'heading_close':
        isHeading = token.nesting === 1
        break
      case 'blockquote_open':
      case 'blockquote_close':
        quotes += token.nesting
        break
      case 'bullet_list_open':
      case 'ordered_list_open':
        if (bullet) addProse('')
        lists.push(token.tag === 'ol' ? Number(token.attrGet('start') ?? 1) : null)
        break
      case 'bullet_list_close':
      case 'ordered_list_close':
        lists.pop()
        break
      case 'list_item_open': {
        const number = lists.pop() ?? null
        lists.push(number === null ? null : number + 1)
        bullet = number === null ? '• ' : `${number}. `
        break
      }
      case 'list_item_close':
        if (bullet) addProse('')
        break
      case 'fence':
      case 'code_block':
        addCode(token.content.replace(/\n$/, '').split('\n'))
        break
      case 'hr':
        addProse(RULE)
        break
      case 'table_open':
        rows = []
        break
      case 'tr_open':
        rows?.push([])
        break
      case 'table_close':
        addCode(aligned(rows ?? []))
        rows = undefined
    }
  }

  for (const token of parseMarkdown(source)) {
    const beginsBlock = token.nesting >= 0 && token.level === quotes && lists.length === 0
    if (beginsBlock && lines.length > 0 && !/^(> )?$/.test(lines.at(-1)?.text ?? '')) addProse('')
    add(token)
  }
  return lines
}

function aligned([head = [], ...body]: string[][]): string[] {
  const widest = (column: number) => body.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0)
  const widths = head.map((cell, column) => Math.min(WIDEST_COLUMN, Math.max(cell.length, widest(column))))
  const rows = [head, widths.map((width) => '-'.repeat(width)), ...body]
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join(' | ')
      .trimEnd(),
  )
}
