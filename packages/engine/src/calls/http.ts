import {
  effectOfRequest,
  fillUrl,
  HTTP_TEMPLATE_KEYS,
  type HttpSettings,
  isFileValue,
  isSentOnce,
  type Json,
  type Path,
  type Quantity,
  urlParts,
} from '@skein/flow'
import { CallError, type HttpReply } from '../ports.ts'
import type { StepContext } from '../run/step-context.ts'
import { describeRefusal, failedReply, unlessSuppliedFailure } from './failed-reply.ts'
import { reveal } from './hidden.ts'
import { explainLabelIn } from './hidden-in-url.ts'
import { buildRequest } from './http-request.ts'
import { callKeyOf, callOnce, callOutside, silenceMsOf, withEffect, withinLimits } from './outside.ts'

type TimedSettings = HttpSettings & { timeoutMs?: Quantity }

/** The request of an `http` step or tool, whose settings stand at `at` in the step. */
export async function sendRequest(context: StepContext, settings: TimedSettings, at: Path): Promise<Json> {
  const effect = effectOfRequest(settings)
  if (!effect) return send(context, settings, at)
  return unlessSuppliedFailure(effect, await withEffect(context.unit, effect, () => send(context, settings, at)))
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
    silenceMs: silenceMsOf(settings),
  }
  if (settings.idempotent) request.headers['idempotency-key'] ??= callKeyOf(unit)

  const { http } = unit.runtime.ports
  const call = (signal: AbortSignal) =>
    http
      .send(request, {
        signal,
        choosesForm: true,
        redact: redactor.text,
        redactBytes: redactor.bytes,
        warn: unit.warn.bind(unit),
        onBytes: (count) => unit.holdBytes(count),
      })
      .then((reply) => (reply.status >= 400 ? reply : withinLimits(reply, unit)))
  const reply = await (isSentOnce(settings) ? callOnce : callOutside)(unit, call).catch((error) =>
    Promise.reject(conceal(error)),
  )
  if (reply.status >= 400) {
    const message = describeRefusal(request, reply, redactRefusal)
    const hint = explainLabelIn(request.url, bindings, { encoded: true })
    throw conceal(failedReply(hint ? `${message}. ${hint}` : message, { ...reply, body: redactRefusal(reply.body) }))
  }
  const { status, headers, body } = reply
  // The port has hidden what a file holds. Its id and size are Skein's own.
  return {
    status,
    headers: redactor.value(headers) as HttpReply['headers'],
    body: isFileValue(body) ? body : redactor.value(body),
  }
}
