import { CST, type Document, isCollection, Lexer } from 'yaml'
import { documentToYaml, readYamlDocuments } from '../document/yaml.ts'
import { isEqual, type Json } from '../json.ts'
import { parseJson, stringifyJson } from '../json-text.ts'
import { hasRenames, type Renames } from './agent-names.ts'
import { BlockWriter } from './block-writer.ts'
import { endOf, isBlockCollection, rootEntries, startOf } from './entries.ts'
import { rewriteInline } from './flow-writer.ts'
import { asLines, plainLines } from './lines.ts'
import { saysTheSame } from './matching.ts'
import { isSameShape, Source } from './source.ts'

/** What each document says, or `undefined` if one has an error. */
function valuesOf(documents: Document[]): Json[] | undefined {
  if (documents.some(({ errors }) => errors.length > 0)) return undefined
  try {
    // Through JSON, which refuses an alias that stands within its own anchor.
    return documents.map((document) => asJson(document.toJS()))
  } catch {
    return undefined
  }
}

/** Without members that are `undefined`, and with no object in two places. */
const asJson = (value: unknown) => parseJson(stringifyJson(value ?? null))

const says = (text: string, values: Json[]) => isEqual(valuesOf(readYamlDocuments(text)), values)

/** Every comment of a text, in order. */
export function commentsInYaml(text: string): string[] {
  const tokens = [...new Lexer().lex(plainLines(text))]
  return tokens.filter((token, i) => token.startsWith('#') && tokens[i - 1] !== CST.SCALAR).map((one) => one.trimEnd())
}

export const hasComments = (text: string) => commentsInYaml(text).length > 0

/** A text with plain line ends, given those of `model`, and its byte order mark. */
export const writtenLike = (model: string, text: string) =>
  (model.startsWith('\uFEFF') ? '\uFEFF' : '') + text.replaceAll('\n', /\r\n?|\n/.exec(model)?.[0] ?? '\n')

/** Runs `change` on the text with plain line ends, and gives the result the text's own, and its byte order mark. */
function withPlainLines(written: string, change: (text: string) => string): string {
  const text = plainLines(written)
  const changed = change(text)
  // The last line's end may be part of a block scalar.
  if (changed === text && (/[\r\n]$/.test(written) || !/[|>][-+\d]*[ \t]*(#.*)?\n/.test(text))) return written
  return writtenLike(written, changed)
}

function edited(source: Source, { contents: root }: Document, before: Json, after: Json): string | undefined {
  const { text } = source
  if (!isCollection(root) || !isSameShape(root, after)) return undefined
  source.forgetAnchor(root)
  if (!isBlockCollection(root))
    return (
      text.slice(0, startOf(root)) + rewriteInline(source, root, { before, after }, false) + text.slice(endOf(root))
    )
  const written = rootEntries(text, root)
  return text.slice(0, written.from) + new BlockWriter(source).collection(root, written, { before, after })
}

/** The last resort, which still loses no comment: they all go to the top. */
function writtenAnew(text: string, value: Json): string {
  const comments = asLines(commentsInYaml(text), 0)
  const plain = comments + documentToYaml(value)
  return says(plain, [value]) ? plain : `${comments}--- ${stringifyJson(value, 2)}\n`
}

function rewriteDocument(text: string, after: Json, renames?: Renames): string {
  const documents = readYamlDocuments(text, undefined, true)
  const [[document], [before, ...others] = []] = [documents, valuesOf(documents)]
  if (!document || before === undefined || others.length > 0) return writtenAnew(text, after)
  if (saysTheSame(before, after) && !hasRenames(renames)) return text
  // Double quotes hold any text in any place, so they are the second try.
  for (const quotesAll of [false, true]) {
    try {
      const result = edited(new Source(text, document, { quotesAll, renames }), document, before, after)
      if (result !== undefined && says(result, [after])) return result
    } catch {
      // A form of YAML that the writers do not know must not keep an agent from being saved.
    }
  }
  return writtenAnew(text, after)
}

/**
 * Rewrites a YAML text of one document to say `document`, touching as few lines as it can. Comments, blank lines,
 * quotes and the order of keys stay, and a step keeps its comments under a new name and in another place. The result
 * is read back before it is returned, so it always says `document`, whatever the text was.
 *
 * Renames are told by likeness, where the caller does not know the `renames`.
 */
export function rewriteYaml(text: string, document: unknown, renames?: Renames): string {
  return withPlainLines(text, (plain) => rewriteDocument(plain, asJson(document), renames))
}
