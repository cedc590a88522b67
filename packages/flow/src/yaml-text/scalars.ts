// Writes one text, number or other single value, in the style of the one that it replaces.
import { Scalar, stringify } from 'yaml'
import type { Json } from '../json.ts'
import { stringifyJson } from '../json-text.ts'
import { indentOf, isBlank, linesOf, shifted, spaces } from './lines.ts'

export type ScalarOptions = { version: '1.1' | '1.2' | 'next'; quotesAll: boolean }

/** Only double quotes hold these safely: control characters, look-alikes of spaces and quotes, and a blank edge line. */
const NEEDS_ESCAPES = /[^\P{C}\n\t\u200d]|[\u2028\u2029]|^[ \t]*\n|\n[ \t]+\n*$/u
const MISREAD_IF_PLAIN = /^[\s“”‘’„]|[:-][^\S ]|^<<$|\t/

const quoted = (text: string) => JSON.stringify(text)

function written(value: unknown, { version }: ScalarOptions, inFlow = false): string {
  const options = { version, lineWidth: 0, flowCollectionPadding: false }
  return inFlow
    ? stringify([value], { ...options, collectionStyle: 'flow' }).slice(1, -2)
    : stringify({ k: value }, options).slice('k: '.length, -1)
}

/** On one line. */
export function inlineScalar(value: Json, options: ScalarOptions, inFlow: boolean, type?: Scalar.Type): string {
  if (typeof value !== 'string') return typeof value === 'number' ? written(value, options) : stringifyJson(value)
  if (options.quotesAll || type === 'QUOTE_DOUBLE' || value.includes('\n') || NEEDS_ESCAPES.test(value))
    return quoted(value)
  if (type === 'QUOTE_SINGLE') return `'${value.replaceAll("'", "''")}'`
  const plain = written(value, options, inFlow)
  return MISREAD_IF_PLAIN.test(value) || plain.includes('\n') ? quoted(value) : plain
}

export function keyText(key: string, options: ScalarOptions, inFlow: boolean, type?: Scalar.Type): string {
  return /^(---|\.\.\.|%)/.test(key) ? quoted(key) : inlineScalar(key, options, inFlow, type)
}

export const fitsBlock = (value: Json, options: ScalarOptions): value is string =>
  typeof value === 'string' && !options.quotesAll && !isBlank(value) && !NEEDS_ESCAPES.test(value)

/** The header, such as `|-`, and the lines below it, indented by `indent` from the entry at `column`. */
export function blockScalar(value: string, options: ScalarOptions, folds: boolean, column: number, indent: number) {
  const scalar = Object.assign(new Scalar(value), { type: folds ? Scalar.BLOCK_FOLDED : Scalar.BLOCK_LITERAL })
  const [first = '', ...lines] = linesOf(`${written(scalar, options)}\n`)
  // A header that gives the indentation fixes it at the library's two spaces.
  const by = /\d/.test(first) ? column : column + indent - 2
  return { header: first.trimEnd(), content: shifted(lines.join(''), by), indent: by + 2 }
}

/**
 * Breaks one long line where the old text was broken, so that only the lines around a change differ. YAML reads each
 * such break as the space that it replaces.
 */
export function brokenAsBefore(line: string, oldLines: readonly string[]): string[] {
  const known = new Map<string, string[][]>()
  const wordsOf = (text: string) => text.split(/(?<=[^\s\\]) (?=\S)/)
  for (const words of oldLines.map((old) => wordsOf(old.trim())))
    if (!known.get(words[0] as string)?.push(words)) known.set(words[0] as string, [words])
  const width = oldLines.reduce((most, old) => Math.max(most, old.trim().length), oldLines.length > 1 ? 40 : 100)
  const words = wordsOf(line)
  const lines: string[] = []
  let isOpen = false
  for (let at = 0; at < words.length; ) {
    const word = words[at] as string
    const [same] = (known.get(word) ?? [])
      .filter(
        (old) => old.every((each, i) => each === words[at + i]) && (old.length > 2 || at + old.length === words.length),
      )
      .sort((a, b) => b.length - a.length)
    // Some slack, so that a longer word does not push the last one onto a line of its own.
    if (!same && isOpen && `${lines.at(-1)} ${word}`.length <= width + 20) lines.push(`${lines.pop()} ${word}`)
    else lines.push(same?.join(' ') ?? word)
    isOpen = !same
    at += same?.length ?? 1
  }
  return lines
}

/** The content of a folded scalar at `indent`. Lines that are indented further are not folded. */
export function foldedAsBefore(content: string, indent: number, oldContent: string): string {
  const oldLines = linesOf(oldContent).filter((line) => !isBlank(line))
  return linesOf(content)
    .flatMap((line) =>
      isBlank(line) || indentOf(line) > indent || line[indent] === '\t'
        ? line
        : brokenAsBefore(line.slice(indent, -1), oldLines).map((part) => `${spaces(indent)}${part}\n`),
    )
    .join('')
}
