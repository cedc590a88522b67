import { CallError } from '@skein/engine'
import { DEFAULT_LIMITS, limitMessage } from '@skein/flow'
import { unmarkNumbers } from './large-numbers.ts'

const LAST_BYTES = 32

const exchanges = new WeakMap<AbortSignal, BoundedExchange>()

/** Sends a request in the exchange whose signal it carries, so that one SDK model can serve many exchanges. */
export const fetchInExchange: typeof fetch = (url, init) => {
  const exchange = init?.signal && exchanges.get(init.signal)
  return exchange ? exchange.fetch(url, init) : Promise.reject(new Error('A request to a model carries no exchange'))
}

/** One exchange with a provider, held to a size, so that no reply can fill the server's memory. */
export class BoundedExchange {
  readonly #stop = new AbortController()
  readonly #outer: AbortSignal
  readonly #resultBytes: number
  #contentBytes = 0
  #bytesSinceContent = 0
  #lastBytes = Buffer.alloc(0)

  constructor(signal: AbortSignal, resultBytes: number) {
    signal.throwIfAborted()
    this.#outer = signal
    this.#resultBytes = resultBytes
    signal.addEventListener('abort', this.close)
    exchanges.set(this.signal, this)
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
    return /data: ?\[DONE\]\s*$/.test(this.#lastBytes.toString())
  }

  readonly fetch: typeof fetch = async (url, init) => {
    const body = typeof init?.body === 'string' ? unmarkNumbers(init.body) : init?.body
    // A redirect would carry the key's header to an address that no admin chose.
    const response = await fetch(url, { ...init, body, redirect: 'manual' })
    if (response.ok && response.headers.get('content-type')?.startsWith('text/html')) {
      throw new Error('Its address answers with a web page, not with a model API')
    }
    // Framing outweighs streamed text many times over, so raw bytes count only until they yield some.
    const meter = new TransformStream<Uint8Array, Uint8Array>({
      transform: (chunk, controller) => {
        this.#bytesSinceContent += chunk.byteLength
        if (this.#bytesSinceContent > 2 * this.#resultBytes) this.#overflow()
        this.#lastBytes = Buffer.concat([this.#lastBytes, chunk.subarray(-LAST_BYTES)]).subarray(-LAST_BYTES)
        controller.enqueue(chunk)
      },
    })
    return new Response(response.body?.pipeThrough(meter), response)
  }

  count(content: string): void {
    if (content) this.#bytesSinceContent = 0
    this.#contentBytes += Buffer.byteLength(content)
    if (this.#contentBytes > this.#resultBytes) this.#overflow()
  }

  readonly close = (): void => {
    this.#outer.removeEventListener('abort', this.close)
    this.#stop.abort(this.#outer.reason)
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
