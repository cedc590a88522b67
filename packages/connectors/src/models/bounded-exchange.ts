import { STATUS_CODES } from 'node:http'
import { APICallError } from '@ai-sdk/provider'
import { CallError, pauseIfDue } from '@skein/engine'
import { DEFAULT_LIMITS, limitMessage } from '@skein/flow'
import { request } from 'undici'
import { decompressed } from '../http/body.ts'
import { flatten, type HttpResponse } from '../http/exchange.ts'
import { unmarkNumbers } from './large-numbers.ts'
import { LongTexts } from './long-texts.ts'

const LAST_CHARACTERS = 32
/** A smaller body is cheaper to copy into one piece than to write in two. */
const COPIED_BYTES = 16 * 1024
/** Made once, since an abort without a reason would build an error with its stack for every exchange. */
const CLOSED = new Error('The exchange with the model is over')
const DEFAULT_HEADERS = { accept: '*/*', 'accept-encoding': 'gzip', 'user-agent': 'Skein' }

export type ModelResponse = Omit<HttpResponse, 'url'> & { url: string }

/** One exchange with a provider, held to a size, so that no reply can fill the server's memory. */
export class BoundedExchange {
  readonly #stop = new AbortController()
  readonly #outer: AbortSignal
  readonly #resultBytes: number
  readonly #longTexts: LongTexts
  readonly #silenceMs: number | undefined
  #contentBytes = 0
  #bytesSinceContent = 0
  #lastText = ''

  constructor(signal: AbortSignal, resultBytes: number, longTexts = new LongTexts(), silenceMs?: number) {
    signal.throwIfAborted()
    this.#outer = signal
    this.#resultBytes = resultBytes
    this.#longTexts = longTexts
    this.#silenceMs = silenceMs
    signal.addEventListener('abort', this.close)
  }

  /** Aborted by the caller, by a reply past the limit, and by `close`. */
  get signal(): AbortSignal {
    return this.#stop.signal
  }

  /** Whether the model has begun to write, and so to cost. */
  get hasContent(): boolean {
    return this.#contentBytes > 0
  }

  /** Whether the stream ended as chat completions do when all was sent. */
  get endsWithDone(): boolean {
    return /data: ?\[DONE\]\s*$/.test(this.#lastText.slice(-LAST_CHARACTERS))
  }

  /** It follows no redirect, which would carry the key's header to an address that no admin chose. */
  async post(url: string, headers: Record<string, string>, json: string): Promise<ModelResponse> {
    const pieces = this.#longTexts.fillIn(unmarkNumbers(json))
    const size = pieces.reduce((sum, { length }) => sum + length, 0)
    const options = {
      method: 'POST',
      headers: { ...DEFAULT_HEADERS, ...headers, 'content-length': String(size) },
      // undici takes any iterable, though its types do not say so.
      body: size < COPIED_BYTES ? Buffer.concat(pieces) : (pieces as never),
      signal: this.signal,
      headersTimeout: this.#silenceMs,
    }
    const answer = await this.#unlessAborted(request(url, options)).catch((cause) => {
      throw callError({ url }, { cause })
    })
    // A body that is dropped unread reports that as an error.
    answer.body.on('error', () => {})
    const response = { url, status: answer.statusCode, headers: flatten(answer.headers), body: answer.body }
    if (response.status < 300 && response.headers['content-type']?.startsWith('text/html')) {
      throw new Error('Its address answers with a web page, not with a model API')
    }
    return response
  }

  /** Hands on the text of the body as it comes. What `onText` throws ends the reading. */
  read(response: ModelResponse, onText: (text: string) => void): Promise<void> {
    const decoder = new TextDecoder()
    return new Promise((resolve, reject) => {
      const body = decompressed(response.body, response.headers['content-encoding'])
      const take = (bytes: Buffer) => {
        try {
          // Framing outweighs streamed text many times over, so raw bytes count only until they yield some.
          this.#bytesSinceContent += bytes.length
          if (this.#bytesSinceContent > 2 * this.#resultBytes) this.#overflow()
          const text = decoder.decode(bytes, { stream: true })
          this.#lastText = text.length < LAST_CHARACTERS ? this.#lastText.slice(-LAST_CHARACTERS) + text : text
          onText(text)
        } catch (error) {
          reject(error)
          body.off('data', takeAndPause).destroy()
        }
      }
      // Thousands of replies may stream at once, and must not make the turns of the event loop long.
      const takeAndPause = (bytes: Buffer) => {
        take(bytes)
        if (pauseIfDue()?.then(() => body.resume())) body.pause()
      }
      const fail = (cause: unknown) => {
        // What came during a pause.
        body.off('data', takeAndPause)
        for (let bytes = body.read(); bytes; bytes = body.read()) take(bytes)
        reject(callError(response, { cause }))
      }
      if (body.destroyed) fail(body.errored)
      body.on('data', takeAndPause).on('end', resolve).on('error', fail)
    })
  }

  async readWhole(response: ModelResponse): Promise<string> {
    let whole = ''
    await this.read(response, (text) => {
      whole += text
    })
    return whole
  }

  count(content: string): void {
    if (content) this.#bytesSinceContent = 0
    this.#contentBytes += Buffer.byteLength(content)
    if (this.#contentBytes > this.#resultBytes) this.#overflow()
  }

  readonly close = (): void => {
    this.#outer.removeEventListener('abort', this.close)
    this.#stop.abort(this.#outer.reason ?? CLOSED)
  }

  /** undici notices an abort only once it has a connection. */
  #unlessAborted<T>(work: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      this.signal.addEventListener('abort', () => reject(this.signal.reason))
      work.then(resolve, reject)
    })
  }

  #overflow(): never {
    const limits = { ...DEFAULT_LIMITS, resultBytes: this.#resultBytes }
    const error = new CallError('limit-exceeded', limitMessage("The model's reply", 'resultBytes', limits), {
      unanswered: true,
    })
    this.#stop.abort(error)
    throw error
  }
}

/** In the AI SDK's form, so that a failure reads the same whoever made the call. */
export function callError(
  { url, status, headers }: Partial<ModelResponse> & { url: string },
  detail: { cause: unknown } | { responseBody: string },
): APICallError {
  const message = STATUS_CODES[status ?? 0] ?? 'No answer came'
  return new APICallError({
    url,
    message,
    statusCode: status,
    responseHeaders: headers,
    requestBodyValues: {},
    ...detail,
  })
}
