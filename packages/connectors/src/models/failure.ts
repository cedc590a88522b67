import { APICallError, JSONParseError, TypeValidationError } from '@ai-sdk/provider'
import { CallError, retryAfterMsOf } from '@skein/engine'
import { valueAt } from '@skein/flow'
import type { ModelConfig } from './config.ts'
import { labelsIn, messageIn } from './error-body.ts'
import { innermostCause } from './innermost-cause.ts'
import { jsonOrText } from './json-or-text.ts'
import { isTooLong } from './too-long.ts'

const LONGEST_MESSAGE = 1000
const BUSY_TYPES: unknown[] = ['overloaded_error', 'rate_limit_error', 'api_error', 'server_error']

/** Not a name that does not exist, a bad certificate or five minutes of silence, which another try would only repeat. */
const PASSING_FAULTS: unknown[] = [
  'ECONNRESET',
  'ECONNABORTED',
  'ECONNREFUSED',
  'EPIPE',
  'ETIMEDOUT',
  'EAI_AGAIN',
  'ENETDOWN',
  'ENETRESET',
  'ENETUNREACH',
  'EHOSTUNREACH',
  'UND_ERR_SOCKET',
  'UND_ERR_CONNECT_TIMEOUT',
  'UND_ERR_RES_CONTENT_LENGTH_MISMATCH',
]

/** A request that met silence may still be worked on, and billed. */
const SILENCES: unknown[] = ['UND_ERR_HEADERS_TIMEOUT', 'UND_ERR_BODY_TIMEOUT']
/** A proxy may close a stream properly when the server behind it dies. */
export const ENDED_EARLY = 'ENDED_EARLY'
/** These are not tried again, but another model may answer. */
const OUTAGES: unknown[] = [...SILENCES, ENDED_EARLY, 'ENOTFOUND', 'EAI_FAIL', 'EHOSTDOWN']

/** `said` is the provider's own error, with its codes. */
type Cause = { text: string; status?: number; said?: string; busy?: CallError['busy']; fault?: unknown }

/** A `model-error`, with what the provider answered for those who decide what to try next. */
export class ProviderError extends CallError {
  readonly status: number | undefined
  readonly said: string

  constructor(message: string, { status, said = '', busy, fault }: Omit<Cause, 'text'>, unanswered: boolean) {
    // llama.cpp answers 500 to an input that is too long, and would do so again.
    const tooLong = isTooLong(status, said)
    super('model-error', message, {
      busy: tooLong ? undefined : busy,
      isDown: !tooLong && (busy !== undefined || OUTAGES.includes(fault)),
      unanswered: unanswered || SILENCES.includes(fault),
      tooLong,
    })
    this.status = status
    this.said = said
  }
}

/** Whatever the SDK threw or a stream carried, as a `model-error` that holds no key. `unanswered`: the reply broke off. */
export function toModelError(error: unknown, name: string, { apiKey }: ModelConfig, unanswered = false): CallError {
  if (error instanceof CallError) return error
  const safe = (text = '') => (apiKey ? text.replaceAll(apiKey, '[API key]') : text)
  const cause = causeOf(error)
  const message = `The model "${name}" failed. ${safe(cause.text).slice(0, LONGEST_MESSAGE)}`
  return new ProviderError(message, { ...cause, said: safe(cause.said).slice(0, 4 * LONGEST_MESSAGE) }, unanswered)
}

function causeOf(error: unknown): Cause {
  if (APICallError.isInstance(error)) return refusalOf(error)
  if (JSONParseError.isInstance(error)) return { text: `Its reply is not JSON: ${error.text}` }
  if (TypeValidationError.isInstance(error)) {
    return messageIn(error.value)
      ? streamedErrorOf(error.value)
      : { text: `Its reply has an unknown form: ${JSON.stringify(error.value)}` }
  }
  return error instanceof Error ? faultOf('', error) : streamedErrorOf(error)
}

function faultOf(lead: string, error: Error): Cause {
  const cause = innermostCause(error)
  const fault = valueAt(cause, ['code'])
  return { text: lead + cause.message, busy: PASSING_FAULTS.includes(fault) ? {} : undefined, fault }
}

/** An error that came within a stream, after the status 200. */
function streamedErrorOf(error: unknown): Cause {
  const text = messageIn(error) ?? JSON.stringify(error)
  const labels = labelsIn(error)
  const status = [valueAt(error, ['statusCode']), ...labels].map(Number).find((code) => code >= 400 && code < 600)
  const isBusy = labels.some((label) => BUSY_TYPES.includes(label)) || (status !== undefined && isBusyStatus(status))
  return { text, status, said: [...labels, text].join(' '), busy: isBusy ? {} : undefined }
}

function refusalOf(error: APICallError): Cause {
  const { statusCode: status, responseBody = '', responseHeaders = {} } = error
  const { host } = new URL(error.url)
  if (status === undefined) return faultOf(`Could not reach ${host}: `, error)
  if (status < 300) return faultOf(`The reply from ${host} broke off: `, error)
  if (status < 400) return { text: `${host} redirects to ${responseHeaders.location}. Check the model's address` }

  const body = jsonOrText(responseBody)
  const message = messageIn(body) ?? (responseBody.trim() || error.message)
  return {
    text: `${host} answered ${status}: ${message}`,
    status,
    said: [...labelsIn(body), message].join(' '),
    busy: isBusyStatus(status) ? { retryAfterMs: waitOf(responseHeaders, responseBody) } : undefined,
  }
}

/** 501 says that the server cannot do this at all. */
const isBusyStatus = (status: number) => status === 408 || status === 429 || (status >= 500 && status !== 501)

/** Gemini gives its wait in the body. */
const waitOf = (headers: Record<string, string>, body: string) =>
  retryAfterMsOf(headers['retry-after'] || /"retryDelay":\s*"([\d.]+)s"/.exec(body)?.[1])
