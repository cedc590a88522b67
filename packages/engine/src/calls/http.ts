import {
  effectOfRequest,
  fillUrl,
  HTTP_TEMPLATE_KEYS,
  type HttpSettings,
  isFileValue,
  isObject,
  isSentOnce,
  type Json,
  type Path,
  type Quantity,
  toText,
  urlParts,
} from '@skein/flow'
import { CallError, type HttpReply } from '../ports.ts'
import type { StepContext } from '../run/step-context.ts'
import { checkSize } from '../work/perform.ts'

import { reveal } from './hidden.ts'
import { explainLabelIn } from './hidden-in-url.ts'
import { buildRequest } from './http-request.ts'
import { callKeyOf, callOnce, callOutside, withEffect } from './outside.ts'

const SHOWN_OF_ERROR_BODY = 500
const NO_ACCESS_OR_BUSY = [401, 403, 408, 429]
/** So that a request with no `timeoutMs` cannot hang for ever. */
const SILENCE_MS = 300_000

type TimedSettings = HttpSettings & { timeoutMs?: Quantity }

/** The request of an `http` step or tool, whose settings stand at `at` in the step. */
export async function sendRequest(context: StepContext, settings: TimedSettings, at: Path): Promise<Json> {
  const effect = effectOfRequest(settings)
  if (!effect) return send(context, settings, at)
  const reply = await withEffect(context.unit, effect, () => send(context, settings, at))
  // An evaluation's case may give a reply that fails, as the service could.
  const { status, body = null } = isObject(reply) ? reply : {}
  if (typeof status !== 'number' || status < 400) return reply
  throw failedReply(`${effect} answered ${status}, as the case says`, { status, body })
}

function failedReply(message: string, reply: { status: number; body: Json }): CallError {
  const turnedDown = reply.status < 500 && !NO_ACCESS_OR_BUSY.includes(reply.status)
  return new CallError('http-error', message, { turnedDown, reply })
}

async function send({ unit, frame, values }: StepContext, settings: TimedSettings, at: Path): Promise<HttpReply> {
  const references = HTTP_TEMPLATE_KEYS.flatMap((key) => values.referencesAt([...at, key]))
  const shown = () => HTTP_TEMPLATE_KEYS.map((key) => values.optional([...at, key]) ?? null)
  const { bindings, redactor, redactRefusal, conceal } = await reveal(unit, values.bindings, references, shown)
  const url = fillUrl(urlParts(settings.url), bindings)
  // A label within a value, such as a text to search for, is percent-encoded and may well be meant.
  const brokenLink = explainLabelIn(url, bindings, { encoded: !URL.canParse(url) })
  if (brokenLink) throw new CallError('invalid-input', brokenLink)
  const revealed = values.with(bindings)
  const request = {
    ...buildRequest(settings, url, (key) => revealed.optional([...at, key])),
    allowedHosts: frame.allowedHosts,
    silenceMs: settings.timeoutMs === undefined ? SILENCE_MS : 0,
  }
  if (settings.idempotent) request.headers['idempotency-key'] ??= callKeyOf(unit)

  const { http } = unit.runtime.ports
  const call = (signal: AbortSignal) =>
    http.send(request, {
      signal,
      redact: redactor.text,
      redactBytes: redactor.bytes,
      warn: unit.warn.bind(unit),
      onBytes: (count) => unit.holdBytes(count),
    })
  const reply = await (isSentOnce(settings) ? callOnce : callOutside)(unit, call).catch((error) =>
    Promise.reject(conceal(error)),
  )
  if (reply.status >= 400) {
    const said = toText(redactRefusal(reply.excerpt ?? toText(reply.body)))
      .slice(0, SHOWN_OF_ERROR_BODY)
      .trim()
    const message = `${request.method} ${new URL(request.url).hostname} answered ${reply.status}${said && `: ${said}`}`
    const hint = explainLabelIn(request.url, bindings, { encoded: true })
    throw conceal(
      failedReply(hint ? `${message}. ${hint}` : message, { status: reply.status, body: redactRefusal(reply.body) }),
    )
  }
  checkSize(reply, 'The reply', unit.runtime.limits)
  const { status, headers, body } = reply
  // The port has hidden what a file holds. Its id and size are Skein's own.
  return {
    status,
    headers: redactor.value(headers) as HttpReply['headers'],
    body: isFileValue(body) ? body : redactor.value(body),
  }
}
