import { type Document, isScalar, parseAllDocuments, visit, YAMLParseError } from 'yaml'
import { parseIfJson } from '../json-text.ts'

const FENCE = /^(?:```|~~~).*$/m
/** What looks like a space or like nothing, and is an ordinary letter to YAML. */
const FALSE_SPACES = /[\u00a0\u2000-\u200b\u202f\u3000]/g
const WHERE_YAML_NEEDS_A_SPACE = new RegExp(`(?<=^[ -]*|:)${FALSE_SPACES.source}`, 'gm')
/** Every agent has these keys. Any other may be a person's own, quotes and all. */
const CURLY_QUOTED_KEY = /[“”„‘’](?:format|slug)[“”‘’]/
const STRING_OR_COMMENT = /"[^"\\]*(?:\\.[^"\\]*)*"|(\/\/.*|\/\*[\s\S]*?(?:\*\/|$))/g

const parses = (text: string) =>
  parseAllDocuments(text, { logLevel: 'silent' }).every(({ errors }) => errors.length === 0)

/** False spaces and curly quotes can give valid YAML, in which they have become the start of a key. */
function keyStartingWith(start: RegExp, document: Document): number | undefined {
  let at: number | undefined
  visit(document, {
    Pair(_, { key }) {
      if (isScalar(key) && key.type === 'PLAIN' && key.source?.search(start) === 0) at ??= key.range?.[0]
    },
  })
  return at
}

/** YAML may read JSON with comments without an error, and take a comment for part of a key or a value. */
function commentInJson(text: string): number | undefined {
  if (!/^\s*[[{/]/.test(text)) return undefined
  let at: number | undefined
  const bare = text.replace(STRING_OR_COMMENT, (found, comment: string | undefined, index: number) => {
    if (comment) at ??= index
    return comment ? '' : found
  })
  return at !== undefined && parseIfJson(bare.replace(/,(?=\s*[\]}])/g, '')) !== undefined ? at : undefined
}

const faultAt = (at: number, message: string) => new YAMLParseError([at, at + 1], 'UNEXPECTED_TOKEN', message)

/** What a text has picked up from a chat or a web page, where the parser would name only a consequence. */
export function pasteFault(text: string, document: Document): YAMLParseError | undefined {
  const [error] = document.errors
  const fence = error && FENCE.exec(text)
  if (fence) {
    const message = `The text has a Markdown fence. Keep only what is between the ${fence[0].slice(0, 3)} lines`
    return new YAMLParseError([fence.index, fence.index + fence[0].length], 'UNEXPECTED_TOKEN', message)
  }
  const comment = commentInJson(text)
  if (comment !== undefined) return faultAt(comment, 'The text has a comment, which JSON does not allow. Remove it')
  const quote = keyStartingWith(CURLY_QUOTED_KEY, document)
  if (quote !== undefined) return faultAt(quote, 'The text has curly quotes around a key. Type straight ones')
  const candidates = [...text.matchAll(WHERE_YAML_NEEDS_A_SPACE)].map(({ index }) => index)
  if (candidates.length === 0) return undefined
  const isCause = error && !parses(text) && parses(text.replace(FALSE_SPACES, ' '))
  const near = isCause ? (candidates.find((index) => index >= error.pos[0]) ?? candidates.at(-1)) : undefined
  const at = keyStartingWith(FALSE_SPACES, document) ?? near
  if (at === undefined) return undefined
  const code = text.charCodeAt(at).toString(16).toUpperCase().padStart(4, '0')
  const what = code === '00A0' ? 'a no-break space' : 'a special space'
  const message = `The text has ${what} (U+${code}) where YAML needs an ordinary one. Type it anew`
  return new YAMLParseError([at, at + 1], 'BAD_INDENT', message)
}
