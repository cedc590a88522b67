import { type Json, nestsDeeperThan, toText } from '../json.ts'
import { NumberTooLargeError, parseJson, stringifyJson } from '../json-text.ts'
import { describeValue } from '../types/conform.ts'
import { ANY, listOf, NUMBER, STRING } from '../types/type.ts'
import type { Numeric } from './arithmetic.ts'
import { countCharacters, firstCharacters } from './characters.ts'
import type { FilterDefinition, FilterLimits, FilterTable } from './definition.ts'
import { escapeMarkdown } from './markdown.ts'
import { textParameter, wholeParameter } from './parameters.ts'
import { invalid } from './shapes.ts'
import { bytesAsText, jsonBytes, pastLimit, refuseLarge, textBytes, withinLimit } from './size.ts'

const NUMBER_TEXT = /^([+-]?)(?=\.?\d)(\d*)(?:\.(\d*))?(e[+-]?\d+)?$/i

function occurrences(text: string, part: string): number {
  let count = 0
  for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + part.length)) count++
  return count
}

function split(text: string, [separator]: [string], limits: FilterLimits): string[] {
  if (text === '') return []
  const cuts = separator ? occurrences(text, separator) : countCharacters(text) - 1
  // Each piece gets two quotes and a comma.
  refuseLarge(textBytes(text) + cuts * (3 - textBytes(separator)), limits)
  return withinLimit(separator ? text.split(separator) : [...text], limits)
}

function replace(text: string, [old, next]: [string, string], limits: FilterLimits): string {
  refuseLarge(textBytes(text) + occurrences(text, old) * (textBytes(next) - textBytes(old)), limits)
  return text.replaceAll(old, () => next)
}

function readJson(text: string): Json {
  try {
    return parseJson(text)
  } catch (error) {
    throw invalid(error instanceof NumberTooLargeError ? error.message : `${describeValue(text)} is not JSON`)
  }
}

function parse(text: string, _: [], limits: FilterLimits): Json {
  const value = readJson(text.trim())
  if (nestsDeeperThan(value, limits.jsonDepth)) throw pastLimit('jsonDepth', limits)
  return withinLimit(value, limits)
}

function number(given: string | Numeric): Json {
  if (typeof given !== 'string') return given
  const [isNumber, sign, whole = '', fraction, exponent = ''] = NUMBER_TEXT.exec(given.trim()) ?? []
  if (!isNumber) throw invalid(`${describeValue(given)} is not a number`)
  const digits = (whole.replace(/^0+/, '') || '0') + (fraction ? `.${fraction}` : '')
  return readJson(`${sign === '-' ? '-' : ''}${digits}${exponent}`) || 0
}

const changeOfCase = (summary: string, change: (text: string) => string): FilterDefinition => ({
  on: ['text'],
  summary,
  result: () => STRING,
  apply: (text: string, _: [], limits) => withinLimit(change(text), limits),
})

export const TEXT_FILTERS: FilterTable = {
  lower: changeOfCase('In lower case', (text) => text.toLowerCase()),
  upper: changeOfCase('In upper case', (text) => text.toUpperCase()),
  trim: {
    on: ['text'],
    summary: 'Without the white space at its ends',
    result: () => STRING,
    apply: (text: string) => text.trim(),
  },
  split: {
    on: ['text'],
    parameters: [textParameter('text', ',', '\n', ' ')],
    summary: 'The pieces between each occurrence of the text',
    result: () => listOf(STRING),
    apply: split,
  },
  replace: {
    on: ['text'],
    parameters: [
      { ...textParameter('old', ' '), fault: (old: string) => (old ? undefined : { message: 'old cannot be empty' }) },
      textParameter('new', '-'),
    ],
    summary: 'With new for every old, both as plain text',
    result: () => STRING,
    apply: replace,
  },
  truncate: {
    on: ['text'],
    parameters: [wholeParameter('n', 100, 0)],
    summary: 'The first n characters',
    result: () => STRING,
    apply: (text: string, [n]: [Numeric]) => firstCharacters(text, Number(n)),
  },
  number: {
    on: ['text', 'number'],
    summary: 'The number that the text spells',
    result: ({ input }) => (input.type === 'integer' ? input : NUMBER),
    apply: number,
  },
  parse: { on: ['text'], summary: 'The value that the text spells in JSON', result: () => ANY, apply: parse },
}

export const WRITING_FILTERS: FilterTable = {
  json: {
    summary: 'As compact JSON, so a text gets its quotes',
    result: () => STRING,
    apply(value: Json, _: [], limits) {
      refuseLarge(jsonBytes(value, limits), limits)
      return stringifyJson(value)
    },
  },
  text: {
    summary: 'As it would stand within other text',
    result: () => STRING,
    apply(value: Json, _: [], limits) {
      refuseLarge(bytesAsText(value, limits), limits)
      return toText(value)
    },
  },
  escapeMarkdown: {
    summary: 'As text that Markdown shows as it was written',
    result: () => STRING,
    apply: escapeMarkdown,
  },
}
