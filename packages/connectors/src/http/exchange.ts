import type { Readable } from 'node:stream'
import { CallError } from '@skein/engine'
import type { Dispatcher } from 'undici'
import type { Hop } from './outgoing.ts'

export type HttpResponse = { url: URL; status: number; headers: Record<string, string>; body: Readable }

const DEFAULT_HEADERS = { accept: '*/*', 'accept-encoding': 'gzip, br', 'user-agent': 'Skein' }

const CAUSES: Record<string, string> = {
  ECONNREFUSED: 'the connection was refused',
  ECONNRESET: 'the connection was reset',
  EAI_AGAIN: 'its name could not be looked up',
  ENOTFOUND: 'no host has that name',
  EPIPE: 'the connection was closed',
  ETIMEDOUT: 'the connection timed out',
  UND_ERR_BODY_TIMEOUT: 'it was silent for too long',
  UND_ERR_CONNECT_TIMEOUT: 'the connection timed out',
  UND_ERR_HEADERS_TIMEOUT: 'it was silent for too long',
  UND_ERR_SOCKET: 'the connection was closed',
}

export function causeOf(error: unknown): string {
  const { code, message } = error instanceof Error ? (error as NodeJS.ErrnoException) : { code: '', message: '' }
  return CAUSES[code ?? ''] ?? (message || code || 'the call was stopped')
}

/** Sends a request once, and gives the answer as soon as its headers are in. */
export function exchange(agent: Dispatcher, hop: Hop, signal: AbortSignal, silenceMs?: number): Promise<HttpResponse> {
  const { method, url, body } = hop
  return new Promise((resolve, reject) => {
    let sent = false
    const fail = (error: unknown) => {
      const message = `${sent ? 'No answer came from' : 'Could not reach'} ${url.hostname}: ${causeOf(error)}`
      reject(error instanceof CallError ? error : new CallError('http-error', message, { unanswered: sent }))
    }
    // undici notices an abort only once it has a connection. It then sends nothing.
    const onAbort = () => fail(undefined)
    if (signal.aborted) return onAbort()
    signal.addEventListener('abort', onAbort, { once: true })

    const markSent = () => {
      sent = true
    }
    agent
      .compose(beforeFirstByte(markSent))
      .request({
        origin: url.origin,
        path: url.pathname + url.search,
        method,
        headers: { ...DEFAULT_HEADERS, ...hop.headers },
        body,
        signal,
        headersTimeout: silenceMs,
        bodyTimeout: silenceMs,
        // Whether to send again is the engine's decision.
        idempotent: false,
      })
      .then((answer) => {
        // A body that is dropped unread reports that as an error.
        answer.body.on('error', () => {})
        resolve({ url, status: answer.statusCode, headers: flatten(answer.headers), body: answer.body })
      }, fail)
      .finally(() => signal.removeEventListener('abort', onAbort))
  })
}

/** undici starts a request when it has a connection, its handshake done, and is about to write. */
function beforeFirstByte(notify: () => void): Dispatcher.DispatcherComposeInterceptor {
  return (dispatch) => (options, handler) =>
    dispatch(options, {
      onRequestStart(controller, context) {
        notify()
        handler.onRequestStart?.(controller, context)
      },
      onResponseStart: (...event) => handler.onResponseStart?.(...event),
      onResponseData: (...event) => handler.onResponseData?.(...event),
      onResponseEnd: (...event) => handler.onResponseEnd?.(...event),
      onResponseError: (...event) => handler.onResponseError?.(...event),
    })
}

export function flatten(headers: Dispatcher.ResponseData['headers']): Record<string, string> {
  return Object.fromEntries(Object.entries(headers).map(([name, value]) => [name, [value].flat().join(', ')]))
}
