import {
  BODY_TYPES,
  effectOfRequest,
  fillUrl,
  HTTP_TEMPLATE_KEYS,
  type HttpSettings,
  hasFixedHost,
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
import { type OutsideCall, shapeOf, unlessSupplied } from './guarded.ts'
import { reveal } from './hidden.ts'
import { explainLabelIn } from './hidden-in-url.ts'
import { buildRequest, headersOf } from './http-request.ts'
import { callKeyOf, callOnce, callOutside, notSupplied, silenceMsOf, withinLimits } from './outside.ts'

type TimedSettings = HttpSettings & { timeoutMs?: Quantity }

/** The request of an `http` step or tool, whose settings stand at `at` in the step. */
export async function sendRequest(context: StepContext, settings: TimedSettings, at: Path): Promise<Json> {
  const { values } = context
  const { method = 'GET', url } = settings
  const shownUrl = () => fillUrl(urlParts(url), values.bindings)
  const parts = () => HTTP_TEMPLATE_KEYS.map((key) => [key, values.optional([...at, key]) ?? null] as const)
  const call: OutsideCall = {
    description: `${method} ${url}`,
    isEffect: effectOfRequest(settings) !== undefined,
    settings,
    references: () => referencesOf(context, at),
    hosts() {
      // A server that fronts many sites passes a request on by its Host header.
      const { host } = headersOf(values.optional([...at, 'headers']))
      const ofHeader = host === undefined ? [] : [URL.parse(`http://${host}`)?.hostname ?? host]
      return [URL.parse(shownUrl())?.hostname ?? [], ofHeader].flat()
    },
    shown: () => ({ method, ...Object.fromEntries(parts().filter(([, part]) => part !== null)), url: shownUrl() }),
    shape: () => shapeOfReply(settings),
  }
  const reply = await unlessSupplied(context, call, (hosts) => send(context, settings, at, hosts))
  return unlessSuppliedFailure(call.description, reply)
}

const referencesOf = ({ values }: StepContext, at: Path) =>
  HTTP_TEMPLATE_KEYS.flatMap((key) => values.referencesAt([...at, key]))

const shapeOfReply = ({ as = 'json' }: HttpSettings) => `{ status: 200, headers: {}, body: ${shapeOf(BODY_TYPES[as])} }`

async function send(
  context: StepContext,
  settings: TimedSettings,
  at: Path,
  hosts?: readonly string[],
): Promise<HttpReply> {
  const { unit, frame, values } = context
  const references = referencesOf(context, at)
  const shown = () => HTTP_TEMPLATE_KEYS.map((key) => values.optional([...at, key]) ?? null)
  const { bindings, redactor, redactRefusal, conceal } = await reveal(unit, values.bindings, references, shown)
  const url = fillUrl(urlParts(settings.url), bindings)
  // A label within a value, such as a text to search for, is percent-encoded and may well be meant.
  const brokenLink = explainLabelIn(url, bindings, { encoded: !URL.canParse(url) })
  if (brokenLink) throw new CallError('invalid-input', brokenLink)
  const revealed = values.with(bindings)
  // The guard has judged a host that the author fixed, or trusts the secret that gives it.
  const guardedHosts = hosts && hasFixedHost(settings.url) ? [...hosts, URL.parse(url)?.hostname ?? ''] : hosts
  const request = {
    ...buildRequest(settings, url, (key) => revealed.optional([...at, key])),
    allowedHosts: guardedHosts ? [...frame.allowedHosts, guardedHosts] : frame.allowedHosts,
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
  const reply = await (isSentOnce(settings) ? callOnce : callOutside)(unit, call).catch((error) => {
    if (!guardedHosts || error?.refusedBy !== guardedHosts) throw conceal(error)
    throw notSupplied(
      unit,
      'The request led to a host that the person did not write.',
      'effects',
      shapeOfReply(settings),
    )
  })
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
