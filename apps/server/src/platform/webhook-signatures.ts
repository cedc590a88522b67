import { createHash, createHmac, randomBytes, timingSafeEqual } from 'node:crypto'
import type { IncomingHttpHeaders } from 'node:http'
import * as z from 'zod'
import { ApiError } from './errors.ts'

export const SCHEMES = ['standard-webhooks', 'x-hub-signature-256'] as const
export type Scheme = (typeof SCHEMES)[number]

const PREFIX = 'whsec_'
const TOLERANCE_S = 300
const SHORTEST_KEY = 16

export const newSigningSecret = () => PREFIX + randomBytes(32).toString('base64')

const keyOf = (secret: string) => Buffer.from(secret.replace(PREFIX, ''), 'base64')
const sha256 = (data: string | Buffer) => createHash('sha256').update(data).digest()
const isSame = (a: string, b: string) => timingSafeEqual(sha256(a), sha256(b))
const refusal = (message: string) => new ApiError(401, 'bad-signature', message)

/** Why a secret that a sender chose cannot serve. */
export function faultOfSecret(scheme: Scheme, secret: string): string | undefined {
  if (scheme === 'x-hub-signature-256') {
    return secret.length < SHORTEST_KEY ? `It must have ${SHORTEST_KEY} characters or more` : undefined
  }
  const fits = z.base64().safeParse(secret.replace(PREFIX, '')).success && keyOf(secret).length >= SHORTEST_KEY
  return fits ? undefined : `Expected ${PREFIX} and then ${SHORTEST_KEY} bytes or more in base64`
}

function standardSignature(secret: string, id: string, timestamp: string, body: string | Buffer): string {
  return `v1,${createHmac('sha256', keyOf(secret)).update(`${id}.${timestamp}.`).update(body).digest('base64')}`
}

export function signedHeaders(secret: string, id: string, body: string): Record<string, string> {
  const timestamp = String(Math.floor(Date.now() / 1000))
  const signature = standardSignature(secret, id, timestamp, body)
  return { 'webhook-id': id, 'webhook-timestamp': timestamp, 'webhook-signature': signature }
}

/** Refuses a delivery that `secret` did not sign. Gives what is the same each time that the sender repeats it. */
export function verify(scheme: Scheme, secret: string, headers: IncomingHttpHeaders, body: Buffer): string {
  function header(name: string): string {
    const value = headers[name]?.toString()
    if (!value) throw refusal(`The header ${name} is missing`)
    return value
  }
  if (scheme === 'x-hub-signature-256') {
    const expected = `sha256=${createHmac('sha256', secret).update(body).digest('hex')}`
    if (!isSame(header(scheme).toLowerCase(), expected)) throw refusal('The signature does not match the body')
    return headers['x-github-delivery']?.toString() || sha256(body).toString('hex')
  }
  const [id, timestamp] = [header('webhook-id'), header('webhook-timestamp')]
  const expected = standardSignature(secret, id, timestamp, body)
  const given = header('webhook-signature').split(' ')
  if (!given.some((signature) => isSame(signature, expected))) throw refusal('No signature matches the body')
  if (!(Math.abs(Date.now() / 1000 - Number(timestamp)) <= TOLERANCE_S)) {
    throw refusal(`webhook-timestamp must be in seconds, and within ${TOLERANCE_S / 60} minutes of now`)
  }
  return id
}
