import { type Document, isScalar, parseAllDocuments, visit, YAMLParseError } from 'yaml'

const FENCE = /^(?:```|~~~).*$/m
/** What looks like a space or like nothing, and is an ordinary letter to YAML. */
const FALSE_SPACES = /[\u00a0\u2000-\u200b\u202f\u3000]/g
const WHERE_YAML_NEEDS_A_SPACE = new RegExp(`(?<=^[ -]*|:)${FALSE_SPACES.source}`, 'gm')

const parses = (text: string) =>
  parseAllDocuments(text, { logLevel: 'silent' }).every(({ errors }) => errors.length === 0)

/** Indenting with false spaces can give valid YAML, in which they have become the start of a key. */
function falselyIndentedKey(document: Document): number | undefined {
  let at: number | undefined
  visit(document, {
    Pair(_, { key }) {
      if (isScalar(key) && key.type === 'PLAIN' && key.source?.search(FALSE_SPACES) === 0) at ??= key.range?.[0]
    },
  })
  return at
}

/** What a text has picked up from a chat or a web page, where the parser would name only a consequence. */
export function pasteFault(text: string, document: Document): YAMLParseError | undefined {
  const [error] = document.errors
  const fence = error && FENCE.exec(text)
  if (fence) {
    const message = `The text has a Markdown fence. Keep only what is between the ${fence[0].slice(0, 3)} lines`
    return new YAMLParseError([fence.index, fence.index + fence[0].length], 'UNEXPECTED_TOKEN', message)
  }
  const suspects = [...text.matchAll(WHERE_YAML_NEEDS_A_SPACE)].map(({ index }) => index)
  if (suspects.length === 0) return undefined
  const isCause = error && !parses(text) && parses(text.replace(FALSE_SPACES, ' '))
  const near = isCause ? (suspects.find((index) => index >= error.pos[0]) ?? suspects.at(-1)) : undefined
  const at = falselyIndentedKey(document) ?? near
  if (at === undefined) return undefined
  const code = text.charCodeAt(at).toString(16).toUpperCase().padStart(4, '0')
  const what = code === '00A0' ? 'a no-break space' : 'a special space'
  const message = `The text has ${what} (U+${code}) where YAML needs an ordinary one. Type it anew`
  return new YAMLParseError([at, at + 1], 'BAD_INDENT', message)
}
