import { Readable } from 'node:stream'
import {
  afterAcceptance,
  CallError,
  describeRefusal,
  type HttpCall,
  type HttpPort,
  type HttpReply,
  type HttpRequest,
} from '@skein/engine'
import { type Limits, mapValues } from '@skein/flow'
import { Agent } from 'undici'
import type { DocumentReader } from '../documents/index.ts'
import { guardedConnector, refuseUnlessAllowed } from './addresses.ts'
import { causeOf, exchange, type HttpResponse } from './exchange.ts'
import { basicAuthorization, firstHop, type Hop, type HttpFiles, redirectedHop } from './outgoing.ts'
import { readRefusal, readReply } from './reply.ts'

const REDIRECTS = new Set([301, 302, 303, 307, 308])
const MOST_REDIRECTS = 10

export type HttpOptions = {
  /** Private hosts that may be reached all the same. */
  allowHosts: readonly string[]
  limits: Limits
  reader: DocumentReader
}

type OwnCall = Pick<HttpRequest, 'trustedOrigin'> & {
  headers: Record<string, string>
  signal: AbortSignal
  mostBytes: number
}
type OwnAnswer = { status: number; headers: Record<string, string>; text: string }

/** The server's connections to the services that agents call. */
export class HttpClient {
  readonly #options: HttpOptions
  readonly #agent: Agent
  readonly #unguarded = new Agent()

  constructor(options: HttpOptions) {
    this.#options = options
    this.#agent = new Agent({ connect: guardedConnector(options.allowHosts) })
  }

  /** The port for the organization that owns `files`. */
  port(files: HttpFiles, reader = this.#options.reader): HttpPort {
    return { send: (request, call) => this.#send(request, call, files, reader) }
  }

  /** For the server's own calls. It follows no redirect, and reads no more than `mostBytes` of the answer. */
  post(url: string, call: OwnCall & { body: string }): Promise<OwnAnswer> {
    return this.#call({ method: 'POST', url: new URL(url), body: Buffer.from(call.body) }, call)
  }

  /** As `post`. */
  get(url: string, call: OwnCall): Promise<OwnAnswer> {
    return this.#call({ method: 'GET', url: new URL(url), body: undefined }, call)
  }

  async close(): Promise<void> {
    await Promise.all([this.#agent.destroy(), this.#unguarded.destroy()])
  }

  async #call(hop: Omit<Hop, 'headers'>, { headers, signal, mostBytes, trustedOrigin }: OwnCall): Promise<OwnAnswer> {
    const target = hop.url
    const all = { 'accept-encoding': 'identity', ...basicAuthorization(target), ...headers }
    const agent = target.origin === trustedOrigin ? this.#unguarded : this.#agent
    const answer = await exchange(agent, { ...hop, headers: all }, signal)
    try {
      const chunks: Buffer[] = []
      let size = 0
      for await (const chunk of mostBytes > 0 ? answer.body : []) {
        chunks.push(chunk)
        size += chunk.length
        if (size >= mostBytes) break
      }
      return { status: answer.status, headers: answer.headers, text: Buffer.concat(chunks).toString() }
    } catch (error) {
      throw new CallError('http-error', `The answer of ${target.hostname} broke off: ${causeOf(error)}`)
    } finally {
      answer.body.destroy()
    }
  }

  async #send(request: HttpRequest, call: HttpCall, files: HttpFiles, reader: DocumentReader): Promise<HttpReply> {
    const { limits } = this.#options
    const answer = await this.#follow(await firstHop(request, files), request, call.signal)
    const { status, isOfResult } = answer
    const headers = mapValues(answer.headers, (value) => call.redact(value))
    // These replies describe a body, with its length and coding, that they do not carry.
    const bodiless =
      request.method === 'HEAD' || status === 204 || status === 304 || answer.headers['content-length'] === '0'
    const isSkipped = status < 400 && (request.skipsBody || (request.followsRedirects === false && status >= 300))
    const readable =
      bodiless || isSkipped
        ? { ...answer, headers: { 'content-type': answer.headers['content-type'] ?? '' }, body: Readable.from([]) }
        : answer
    try {
      const reading = { call, limits, files, reader, limit: request.replyLimit }
      if (status >= 400) {
        const reply = { status, headers, ...(await readRefusal(readable, request.as, reading)) }
        if (!isOfResult) return reply
        const said = describeRefusal({ method: 'GET', url: answer.url.href }, reply)
        const message = `The ${request.method} was accepted and redirected, and then ${said}`
        throw new CallError('http-error', message, { unanswered: true, reply: { status, body: reply.body } })
      }
      const body = await readReply(readable, request.as, reading).catch((error) =>
        Promise.reject(afterAcceptance(error)),
      )
      return { status, headers, body }
    } finally {
      answer.body.destroy()
    }
  }

  async #follow(
    first: Hop,
    request: HttpRequest,
    signal: AbortSignal,
  ): Promise<HttpResponse & { isOfResult: boolean }> {
    // A redirect to a result says that the request was carried out, whatever becomes of the GET that follows.
    let isOfResult = false
    try {
      for (let hop = first, redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
        refuseUnlessAllowed(hop.url.hostname, request.allowedHosts)
        const agent = hop.url.origin === request.trustedOrigin ? this.#unguarded : this.#agent
        const answer = await exchange(agent, hop, signal, request.silenceMs)
        const { location } = answer.headers
        if (!REDIRECTS.has(answer.status) || location === undefined || request.followsRedirects === false)
          return { ...answer, isOfResult }
        answer.body.destroy()
        isOfResult ||= answer.status === 303 ? hop.method !== 'GET' : answer.status === 302 && hop.method === 'POST'
        hop = redirectedHop(hop, answer.status, location)
      }
      throw new CallError('http-error', `${first.url.hostname} redirected more than ${MOST_REDIRECTS} times`)
    } catch (error) {
      throw isOfResult ? afterAcceptance(error) : error
    }
  }
}
