import { formatPath, isObject, type Json, type Path, stringifyJson, valueAt } from '@skein/flow'
import { jsonOrText } from './json-or-text.ts'

const ERROR_PATHS: Path[] = [['error'], [0, 'error'], ['response', 'error'], []]
const MESSAGE_PATHS: Path[] = [[], ['message'], ['message', 'detail'], ['detail']]

const errorsIn = (body: unknown) => ERROR_PATHS.flatMap((path) => valueAt(body, path) ?? [])

/** What a provider's error says, wherever in its body it says it. */
export function messageIn(body: unknown): string | undefined {
  for (const error of errorsIn(body)) {
    const message = MESSAGE_PATHS.map((path) => textOf(valueAt(error, path))).find(Boolean)
    if (message) return message + upstreamCauseOf(error)
  }
  return undefined
}

/** The `code`, `type` and `param` of an error, which often say what its message does not. */
export function labelsIn(body: unknown): string[] {
  return errorsIn(body).flatMap((error) =>
    ['code', 'type', 'param'].flatMap((key) => valueAt(error, [key]) ?? []).map(String),
  )
}

/** Servers built on pydantic, such as Mistral's, give a list of faults in place of a message. */
function textOf(value: Json | undefined): string | undefined {
  if (typeof value === 'string') return value
  if (!Array.isArray(value)) return undefined
  return value
    .filter(isObject)
    .flatMap(({ loc, msg }) =>
      typeof msg === 'string' ? [Array.isArray(loc) ? `${formatPath(loc as Path)}: ${msg}` : msg] : [],
    )
    .join('; ')
}

/** OpenRouter says only "Provider returned error", and keeps that provider's own answer in `metadata.raw`. */
function upstreamCauseOf(error: Json): string {
  const raw = valueAt(error, ['metadata', 'raw'])
  if (!raw) return ''
  const provider = valueAt(error, ['metadata', 'provider_name'])
  const cause = messageIn(typeof raw === 'string' ? jsonOrText(raw) : raw) ?? stringifyJson(raw)
  return `${typeof provider === 'string' ? ` (${provider})` : ''}: ${cause}`
}
