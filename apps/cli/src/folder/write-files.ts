// How each thing on a server is written, and whether a file says the same already.
import { existsSync } from 'node:fs'
import { canonicalText, documentToYaml, isEqual, isObject, type Json, stringifyJson } from '@skein/flow'
import { readText } from '../project/read-text.ts'
import { readCases } from './read-files.ts'

export type FileUpdate = {
  file: string
  /** `adds` changes a file, and takes nothing from it. */
  effect: 'same' | 'new' | 'adds' | 'replaces'
  text(): string
}

/** The text of a YAML or JSON file that is to say `value`. */
function textOf(file: string, value: unknown): string {
  return /\.json$/i.test(file) ? `${stringifyJson(value, 2)}\n` : documentToYaml(value)
}

/** `local` is what the file says now. One that says the same keeps its comments and its layout. */
export function updateOfDocument(file: string, local: unknown, value: unknown): FileUpdate {
  const effect = !existsSync(file) ? 'new' : isEqual(local, value) ? 'same' : 'replaces'
  return { file, effect, text: () => textOf(file, value) }
}

const identityOf = (one: Json) => canonicalText(isObject(one) ? { expected: {}, ...one } : one)

/** A case that stays keeps its line as it was written. */
export function updateOfCases(file: string, cases: Json[]): FileUpdate {
  const local = existsSync(file) ? readCases(file, []) : undefined
  const before = (local ?? []).map(({ value, text }) => [identityOf(value), text] as const)
  const after = cases.map(identityOf)
  const isSame = local?.length === after.length && before.every(([identity], index) => identity === after[index])
  function text(): string {
    const lines = new Map(before)
    const ending = local && readText(file).includes('\r\n') ? '\r\n' : '\n'
    return cases.map((one, index) => (lines.get(after[index] ?? '') ?? stringifyJson(one)) + ending).join('')
  }
  return { file, effect: isSame ? 'same' : existsSync(file) ? 'replaces' : 'new', text }
}
