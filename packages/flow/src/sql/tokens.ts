// As much of SQL as tells code from quotes and comments. The database parses the rest.
import type { Range } from '../compile/problem.ts'
import type { SqlDialect } from '../connections/operation.ts'

/** Stands for each character of a reference, whose own quotes must not count. */
export const MASK = '\0'

export type Token = {
  type: 'word' | 'name' | 'text' | 'comment' | 'reference' | 'placeholder' | 'symbol'
  /** A word is in lower case. */
  text: string
  range: Range
  isUnclosed?: boolean
}

/** `end` gives where a token that has opened ends, or nothing if it is never closed. */
type Rule = {
  type: Token['type']
  opening: RegExp
  end?(text: string, from: number, opened: string): number | undefined
}

const endOfQuotes =
  ({ hasBackslashes }: { hasBackslashes: boolean }): Rule['end'] =>
  (text, from, opened) => {
    const quote = opened.at(-1)
    for (let at = from; at < text.length; at++) {
      if (text[at] === quote && text[at + 1] !== quote) return at + 1
      if (text[at] === quote || (hasBackslashes && text[at] === '\\')) at++
    }
    return undefined
  }

function endAfter(closing: string, text: string, from: number): number | undefined {
  const at = text.indexOf(closing, from)
  return at < 0 ? undefined : at + closing.length
}

function endOfNestedComment(text: string, from: number): number | undefined {
  const marks = /\/\*|\*\//g
  marks.lastIndex = from
  for (let depth = 1, mark = marks.exec(text); mark; mark = marks.exec(text)) {
    depth += mark[0] === '/*' ? 1 : -1
    if (depth === 0) return marks.lastIndex
  }
  return undefined
}

const [plain, escaped] = [endOfQuotes({ hasBackslashes: false }), endOfQuotes({ hasBackslashes: true })]

const RULES: Record<SqlDialect, Rule[]> = {
  postgres: [
    { type: 'comment', opening: /--[^\r\n]*/y },
    { type: 'comment', opening: /\/\*/y, end: endOfNestedComment },
    { type: 'text', opening: /e'/iy, end: escaped },
    { type: 'text', opening: /'/y, end: plain },
    {
      type: 'text',
      opening: /\$(?:[A-Za-z_\x80-\uffff][\w\x80-\uffff]*)?\$/y,
      end: (text, from, tag) => endAfter(tag, text, from),
    },
    { type: 'name', opening: /"/y, end: plain },
    { type: 'placeholder', opening: /\$\d+/y },
    { type: 'word', opening: /[A-Za-z_\x80-\uffff][\w$\x80-\uffff]*|\d+/y },
  ],
  mysql: [
    { type: 'comment', opening: /(?:#|--(?=[ \t-\r]|$))[^\n]*/y },
    { type: 'comment', opening: /\/\*/y, end: (text, from) => endAfter('*/', text, from) },
    { type: 'text', opening: /['"]/y, end: escaped },
    { type: 'name', opening: /`/y, end: plain },
    { type: 'placeholder', opening: /\?/y },
    // A keyword may follow a number with no space, as in `1.0into`.
    { type: 'word', opening: /\d+(?:\.\d*)?(?:e[+-]?\d+)?|[\w$\x80-\uffff]+/iy },
  ],
}

const SPACE = /[ \t-\r]*/y
const SYMBOL: Rule = { type: 'symbol', opening: /::|:=|<>|!=|<=>|[<>]=|./sy }

function matchAt(pattern: RegExp, text: string, at: number): string {
  pattern.lastIndex = at
  return pattern.exec(text)?.[0] ?? ''
}

/** In `text`, each reference is masked. `references` gives the end of each by its start. */
export function tokensOf(text: string, dialect: SqlDialect, references: ReadonlyMap<number, number>): Token[] {
  function tokenAt(start: number): Token {
    const endOfReference = references.get(start)
    if (endOfReference !== undefined) return { type: 'reference', text: MASK, range: [start, endOfReference] }
    const { type, opening, end } = RULES[dialect].find((rule) => matchAt(rule.opening, text, start)) ?? SYMBOL
    const opened = matchAt(opening, text, start)
    const closed = end ? end(text, start + opened.length, opened) : start + opened.length
    const range: Range = [start, closed ?? text.length]
    const written = text.slice(...range)
    return { type, text: type === 'word' ? written.toLowerCase() : written, range, isUnclosed: closed === undefined }
  }

  const tokens: Token[] = []
  const afterSpace = (at: number) => at + matchAt(SPACE, text, at).length
  for (let at = afterSpace(0); at < text.length; ) {
    const token = tokenAt(at)
    tokens.push(token)
    at = afterSpace(token.range[1])
  }
  return tokens
}

/** The word that a statement begins with, also within brackets. */
export const firstWordOf = (code: Token[]) => code.find(({ text }) => text !== '(')?.text ?? ''
