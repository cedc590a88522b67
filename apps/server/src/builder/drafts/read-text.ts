// The YAML that a model writes.
import {
  isObject,
  type JsonObject,
  type Limits,
  MOST_YAML_CHARACTERS,
  nestsDeeperThan,
  own,
  parseDocumentText,
  plainLines,
} from '@skein/flow'
import { ApiError, limitExceeded } from '../../platform/errors.ts'
import { shortened } from '../types-in-brief.ts'

export const refusal = (message: string) => new ApiError(422, 'invalid-input', message)

const QUOTE_IT =
  'Put quotes around a value that holds ": " or " #", or begins with {{, and write a long text below "key: |". Within { } or [ ], quote every reference.'

/** By the parser's code. Its other messages name the cause themselves. */
const ADVICE: Record<string, string> = {
  BLOCK_AS_IMPLICIT_KEY: QUOTE_IT,
  MULTILINE_IMPLICIT_KEY: QUOTE_IT,
  MISSING_CHAR: QUOTE_IT,
  MULTIPLE_DOCS: 'Give each agent in a call of its own, and each step in a change of its own.',
}

/** A code fence, and a `---` at either end, become blank lines, so that the others keep their numbers. */
const withoutFrame = (text: string) =>
  text
    .replace(/^(\s*)(`{3,}|~{3,})(?![`~]).*(\n[\s\S]*\n)[ \t]*\2\s*$/, '$1$3')
    .replace(/^(\s*\n)?---[ \t]*\n/, '$1\n')
    .replace(/\n---\s*$/, '\n')

export function readText(written: string, limits: Limits): { value: unknown; text: string } {
  if (written.length > MOST_YAML_CHARACTERS)
    throw refusal(`The text is longer than ${MOST_YAML_CHARACTERS} characters. Move steps to a sub-agent.`)
  const lines = plainLines(written)
  if (!lines.trimEnd().includes('\n') && /^\w+:[^"'[{]*\\n/.test(lines))
    throw refusal('The text is one line, with a backslash and n where its lines should break. Escape it only once.')
  const text = withoutFrame(lines)
  let value: unknown
  try {
    value = parseDocumentText(text)
  } catch (error) {
    const { message, code = '', pos } = error as Error & { code?: string; pos?: [number, number] }
    const line = pos && text.split('\n')[text.slice(0, pos[0]).split('\n').length - 1]
    const advice = own(ADVICE, code)
    throw refusal(
      `The text is not YAML: ${message}${line ? `: ${shortened(line, 160)}` : ''}${advice ? `\n${advice}` : ''}`,
    )
  }
  if (nestsDeeperThan(value, limits.jsonDepth)) throw limitExceeded('The text', 'jsonDepth', limits)
  return { value, text }
}

/** A whole agent. It may leave out `format` and `slug`. Its `layout` is dropped: a model cannot see the canvas. */
export function readAgentText(written: string, slug: string, limits: Limits) {
  const { value, text } = readText(written, limits)
  if (!isObject(value)) throw refusal('The text must be a mapping of settings, such as "name: …" on a line of its own.')
  if (value.slug !== undefined && value.slug !== slug)
    throw refusal(`The text has another slug than the argument agent, ${slug}. Make the two agree.`)
  const { layout, ...settings } = value
  return { draft: { format: 1, slug, ...settings } as JsonObject, text, hadLayout: layout !== undefined }
}
