// The YAML that a model writes.
import {
  isObject,
  type JsonObject,
  type Limits,
  MOST_YAML_CHARACTERS,
  nestsDeeperThan,
  parseDocumentText,
  plainLines,
} from '@skein/flow'
import { ApiError, limitExceeded } from '../../platform/errors.ts'
import { shortened } from '../types-in-brief.ts'

export const refusal = (message: string) => new ApiError(422, 'invalid-input', message)

/** The lines of a code fence become blank ones, so that the others keep their numbers. */
const withoutFence = (text: string) => text.replace(/^(\s*)```\w*[ \t]*(\n[\s\S]*\n)```\s*$/, '$1$2')

/** A mapping. With `isListed`, it is written as the one member of a list. */
export function readText(
  written: string,
  limits: Limits,
  { isListed = false } = {},
): { value: JsonObject; text: string } {
  if (written.length > MOST_YAML_CHARACTERS)
    throw refusal(`The text is longer than ${MOST_YAML_CHARACTERS} characters. Move steps to a sub-agent.`)
  const text = withoutFence(plainLines(written))
  let value: unknown
  try {
    value = parseDocumentText(text)
  } catch (error) {
    const { message, pos } = error as Error & { pos?: [number, number] }
    const line = pos && text.split('\n')[text.slice(0, pos[0]).split('\n').length - 1]
    throw refusal(
      `The text is not YAML: ${message}${line ? `: ${shortened(line, 160)}` : ''}\n` +
        'Put quotes around a value that holds ": " or " #", or begins with {{, and write a long text below "key: |". Within { } or [ ], quote every reference.',
    )
  }
  if (isListed && Array.isArray(value)) {
    if (value.length > 1) throw refusal('The text holds several steps. Put each in a change of its own.')
    value = value[0]
  }
  if (!isObject(value)) throw refusal('The text must be a mapping of settings, such as "name: …" on a line of its own.')
  if (nestsDeeperThan(value, limits.jsonDepth)) throw limitExceeded('The text', 'jsonDepth', limits)
  return { value, text }
}

/** A whole agent. It may leave out `format` and `slug`. Its `layout` is dropped: a model cannot see the canvas. */
export function readAgentText(written: string, slug: string, limits: Limits) {
  const { value, text } = readText(written, limits)
  if (value.slug !== undefined && value.slug !== slug)
    throw refusal(`The text has another slug than the argument agent, ${slug}. Make the two agree.`)
  const { layout, ...settings } = value
  return { draft: { format: 1, slug, ...settings } as JsonObject, text, hadLayout: layout !== undefined }
}
