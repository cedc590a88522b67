import { createHash, createHmac } from 'node:crypto'
import { canonicalText } from '@skein/flow'
import { findIdempotencyKey } from '@skein/store/runs'
import { ApiError } from '../platform/errors.ts'
import type { Org } from './context.ts'

export type Idempotency = { key: string; bodyHash: string }

/** `scope` is the agent that is run, or what else keeps keys apart. Bodies that differ only in the order of their keys are the same. */
export function idempotencyOf(org: Org, scope: string, key: string, body: unknown): Idempotency {
  // A body may hold context, so its hash is keyed.
  const digest = createHmac('sha256', org.app.cipher.derive('idempotency'))
    .update(canonicalText(body))
    .digest('base64url')
  return {
    key: createHash('sha256').update(`${scope} ${key}`).digest('base64url'),
    bodyHash: `${org.app.cipher.keyId}.${digest}`,
  }
}

/** A hash from before a change of encryption key cannot be compared. The key alone then decides. */
export const isSameBody = (org: Org, firstHash: string, bodyHash: string) =>
  firstHash === bodyHash || !org.app.cipher.hasKeyOf(firstHash)

/** The id of the run that this key started, if any. */
export async function firstRunOf(org: Org, { key, bodyHash }: Idempotency): Promise<string | undefined> {
  const first = await findIdempotencyKey(org.db, key)
  if (!first || isSameBody(org, first.bodyHash, bodyHash)) return first?.runId
  const message = 'This Idempotency-Key was already used for this agent, with another body'
  throw new ApiError(422, 'idempotency-key-reused', message, { runId: first.runId })
}
