import { HTTP_TEMPLATE_KEYS, type HttpSettings, type Json, type Path, toText } from '@skein/flow'
import { CallError, type HttpReply } from '../ports.ts'
import type { StepContext } from '../run/step-context.ts'
import { checkSize } from '../work/perform.ts'
import { reveal } from './hidden.ts'
import { buildRequest } from './http-request.ts'
import { callKeyOf, callOnce, callOutside, withEffect } from './outside.ts'

const SHOWN_OF_ERROR_BODY = 500
/** So that a request with no `timeoutMs` cannot hang for ever. */
const SILENCE_MS = 300_000

type TimedSettings = HttpSettings & { timeoutMs?: number }

/** What an effect is called in replays and evaluations, or nothing for a request that only reads. */
function effectOfRequest({ method = 'GET', url }: HttpSettings): string | undefined {
  return method === 'GET' || method === 'HEAD' ? undefined : `${method} ${url}`
}

/** The request of an `http` step or tool, whose settings stand at `at` in the step. */
export function sendRequest(context: StepContext, settings: TimedSettings, at: Path): Promise<Json> {
  const effect = effectOfRequest(settings)
  return effect ? withEffect(context.unit, effect, () => send(context, settings, at)) : send(context, settings, at)
}

async function send({ unit, frame, values }: StepContext, settings: TimedSettings, at: Path): Promise<HttpReply> {
  const references = HTTP_TEMPLATE_KEYS.flatMap((key) => values.referencesAt([...at, key]))
  const { bindings, redactor, conceal } = await reveal(unit, values.bindings, references)
  const revealed = values.with(bindings)
  const request = {
    ...buildRequest(settings, bindings, (key) => revealed.optional([...at, key])),
    allowedHosts: frame.allowedHosts,
    silenceMs: settings.timeoutMs === undefined ? SILENCE_MS : 0,
  }
  if (settings.idempotent) request.headers['idempotency-key'] ??= callKeyOf(unit)
  const isUnsafe = (request.method === 'POST' || request.method === 'PATCH') && !settings.idempotent

  const { http } = unit.runtime.ports
  const call = (signal: AbortSignal) =>
    http.send(request, { signal, redact: redactor.text, redactBytes: redactor.bytes, warn: unit.warn.bind(unit) })
  const reply = await (isUnsafe ? callOnce : callOutside)(unit, call).catch((error) => Promise.reject(conceal(error)))
  if (reply.status >= 400) {
    const said = redactor.text(toText(reply.body)).slice(0, SHOWN_OF_ERROR_BODY).trim()
    const message = `${request.method} ${new URL(request.url).hostname} answered ${reply.status}${said && `: ${said}`}`
    throw conceal(new CallError('http-error', message))
  }
  checkSize(reply, 'The reply', unit.runtime.limits)
  return redactor.value(reply) as HttpReply
}
