// How each thing on a server is written, and whether a file says the same already.
import { existsSync, readFileSync } from 'node:fs'
import { canonicalText, documentToYaml, isEqual, isObject, type Json, rewriteYaml, stringifyJson } from '@skein/flow'
import { readText } from '../project/read-text.ts'
import { readCases } from './read-files.ts'

export type FileUpdate = {
  file: string
  /** `adds` changes a file, and takes nothing from it. */
  effect: 'same' | 'new' | 'adds' | 'replaces'
  text(): string
  /** What a person should know of it. */
  note?: string
}

/** The text of a YAML or JSON file that is to say `value`. One that could be read keeps its comments and layout. */
function textOf(file: string, local: unknown, value: unknown): string {
  if (/\.json$/i.test(file)) return `${stringifyJson(value, 2)}\n`
  return local === undefined ? documentToYaml(value) : rewriteYaml(readFileSync(file, 'utf8'), value)
}

/** `local` is what the file says now. */
export function updateOfDocument(file: string, local: unknown, value: unknown): FileUpdate {
  const effect = !existsSync(file) ? 'new' : isEqual(local, value) ? 'same' : 'replaces'
  return { file, effect, text: () => textOf(file, local, value) }
}

/** A server never gives a case's context. */
function identityOf(one: Json): string {
  const { context: _context, ...rest } = isObject(one) ? one : { one }
  return canonicalText({ expected: {}, ...rest })
}

/** A case that stays keeps its line as it was written. */
export function updateOfCases(file: string, cases: Json[]): FileUpdate {
  const local = existsSync(file) ? readCases(file, []) : undefined
  const before = (local ?? []).map(({ value, text }) => [identityOf(value), text] as const)
  const after = cases.map(identityOf)
  const isSame = local?.length === after.length && before.every(([identity], index) => identity === after[index])
  function text(): string {
    const lines = new Map<string, string[]>()
    for (const [identity, line] of before.toReversed()) {
      if (!lines.get(identity)?.push(line)) lines.set(identity, [line])
    }
    const ending = local && readText(file).includes('\r\n') ? '\r\n' : '\n'
    return cases.map((one, index) => (lines.get(after[index] ?? '')?.pop() ?? stringifyJson(one)) + ending).join('')
  }
  return { file, effect: isSame ? 'same' : existsSync(file) ? 'replaces' : 'new', text }
}
