import type { Range } from '../compile/problem.ts'
import { toText } from '../json.ts'
import { type ParsedText, parseText, pathsReadBy, type Reference } from './parse.ts'
import { describeReference, referenceValue } from './reference-value.ts'
import type { Bindings } from './resolve.ts'
import { ValueError } from './value-error.ts'

export const WRITTEN_HOST = /^https?:\/\/[^\s/\\?#]+/i
const ENDED_HOST = new RegExp(`${WRITTEN_HOST.source}[/?#]`, 'i')

/** The parts of a URL without the spaces around it, the reference that begins it apart. */
export function urlParts(url: string): { base?: Reference; rest: ParsedText['parts'] } {
  const parts = parseText(url).parts.flatMap<string | Reference>((part, i, all) => {
    if (typeof part !== 'string') return [part]
    const started = i === 0 ? part.trimStart() : part
    const trimmed = i === all.length - 1 ? started.trimEnd() : started
    return trimmed ? [trimmed] : []
  })
  const [first, ...others] = parts
  return typeof first === 'object' ? { base: first, rest: others } : { rest: parts }
}

export function urlFault(
  url: string,
): { code: 'bad-reference' | 'invalid-document'; message: string; range?: Range } | undefined {
  const { base, rest } = urlParts(url)
  const written = typeof rest[0] === 'string' ? rest[0] : ''
  const later = rest.find((part) => typeof part !== 'string')
  if (later && !(base ? /[/?#]/.test(written) : ENDED_HOST.test(written))) {
    const message = 'A reference may begin the URL, or stand after the /, ? or # that ends its host'
    return { code: 'bad-reference', message, range: later.range }
  }
  if (!base && !WRITTEN_HOST.test(written)) {
    return { code: 'invalid-document', message: 'A URL starts with https:// or http://, or with a reference' }
  }
  return undefined
}

/** Whether the author wrote the host out or took it from a secret or a variable. */
export function hasFixedHost(url: string): boolean {
  const { base } = urlParts(url)
  return !base || pathsReadBy(base).every(({ root }) => root === 'secret' || root === 'var')
}

/** A reference that begins the URL is taken as it is. Any other is percent-encoded, and cannot leave its place. */
export function fillUrl({ base, rest }: ReturnType<typeof urlParts>, bindings: Bindings): string {
  let url = base ? toText(referenceValue(base, bindings)).trim() : ''
  const inPath: { reference: Reference; at: number }[] = []
  for (const part of rest) {
    if (typeof part !== 'string' && !/[?#]/.test(url)) inPath.push({ reference: part, at: url.length })
    url += typeof part === 'string' ? part : encodeURIComponent(toText(referenceValue(part, bindings)).toWellFormed())
  }
  for (const { reference, at } of inPath) {
    const [segment = ''] = url.slice(url.lastIndexOf('/', at - 1) + 1).split(/[/?#]/, 1)
    if (/^(\.|%2e){0,2}$/i.test(segment)) {
      throw new ValueError(
        'invalid-input',
        `${describeReference(reference)} leaves a segment of the URL's path empty, . or ..`,
      )
    }
  }
  return url
}
