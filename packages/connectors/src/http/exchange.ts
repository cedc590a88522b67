import { Readable } from 'node:stream'
import { CallError } from '@skein/engine'
import { mapValues } from '@skein/flow'
import type { Dispatcher } from 'undici'
import type { Hop } from './outgoing.ts'

export type HttpResponse = { url: URL; status: number; headers: Record<string, string>; body: Readable }

const DEFAULT_HEADERS = { accept: '*/*', 'accept-encoding': 'gzip, br', 'user-agent': 'Skein' }

const BUFFERED_BYTES = 64 * 1024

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

/** Sends a request once, and gives the answer as soon as its headers are in. To destroy its body hangs up. */
export function exchange(agent: Dispatcher, hop: Hop, signal: AbortSignal, silenceMs?: number): Promise<HttpResponse> {
  const { method, url } = hop
  return new Promise((resolve, reject) => {
    /** undici starts a request when it has a connection, its handshake done, and is about to write. */
    let started: Dispatcher.DispatchController | undefined
    let body: Readable | undefined

    function fail(error: unknown): void {
      const message = `${started ? 'No answer came from' : 'Could not reach'} ${url.hostname}: ${causeOf(error)}`
      reject(error instanceof CallError ? error : new CallError('http-error', message, { unanswered: !!started }))
    }
    function onAbort(): void {
      if (!body) fail(undefined)
      started?.abort(new Error('the call was stopped'))
    }
    if (signal.aborted) return onAbort()
    signal.addEventListener('abort', onAbort)

    const request = {
      origin: url.origin,
      path: url.pathname + url.search,
      method,
      headers: { ...DEFAULT_HEADERS, ...hop.headers },
      body: hop.body,
      headersTimeout: silenceMs,
      bodyTimeout: silenceMs,
      // Whether to send again is the engine's decision.
      idempotent: false,
    }
    let isOver = false
    function end(): void {
      isOver = true
      signal.removeEventListener('abort', onAbort)
    }
    agent.dispatch(request, {
      onRequestStart(controller) {
        started = controller
        // The call was stopped while it waited for a connection, so nothing is sent.
        if (signal.aborted) onAbort()
      },
      onResponseStart(controller, status, headers) {
        if (status < 200) return
        body = new Readable({
          highWaterMark: BUFFERED_BYTES,
          read: () => controller.resume(),
          destroy(error, done) {
            if (!isOver) controller.abort(error ?? new Error('the answer was not read'))
            done(error)
          },
        })
        // An error may come before anyone reads, who then finds it on the stream.
        body.on('error', () => {})
        resolve({ url, status, headers: flatten(headers), body })
      },
      onResponseData(controller, chunk) {
        if (!body?.push(chunk)) controller.pause()
      },
      onResponseEnd() {
        end()
        body?.push(null)
      },
      onResponseError(_controller, error) {
        end()
        if (body) body.destroy(error)
        else fail(error)
      },
    })
  })
}

export function flatten(headers: Dispatcher.ResponseData['headers']): Record<string, string> {
  return mapValues(headers, (value = '') => (typeof value === 'string' ? value : value.join(', ')))
}
