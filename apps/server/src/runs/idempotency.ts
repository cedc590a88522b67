import { createHash, createHmac } from 'node:crypto'
import { canonicalText } from '@skein/flow'
import { findIdempotencyKey } from '@skein/store/runs'
import { type Org, perApp } from '../base/app.ts'
import { ApiError } from '../base/errors.ts'

export type Idempotency = { key: string; bodyHash: string }

/** A body may hold context, so its hash is keyed. */
const hashKey = perApp((app) => app.cipher.derive('idempotency'))

/** Bodies that differ only in the order of their keys are the same. */
export function idempotencyOf(org: Org, agent: string, key: string, body: unknown): Idempotency {
  const digest = createHmac('sha256', hashKey(org.app)).update(canonicalText(body)).digest('base64url')
  return {
    key: createHash('sha256').update(`${agent} ${key}`).digest('base64url'),
    bodyHash: `${org.app.cipher.keyId}.${digest}`,
  }
}

/** The id of the run that this key started, if any. */
export async function firstRunOf(org: Org, { key, bodyHash }: Idempotency): Promise<string | undefined> {
  const first = await findIdempotencyKey(org.db, key)
  // A hash from before a change of encryption key cannot be compared. The key alone then decides.
  if (!first || first.bodyHash === bodyHash || !org.app.cipher.made(first.bodyHash)) return first?.runId
  const message = 'This Idempotency-Key was already used for this agent, with another body'
  throw new ApiError(422, 'idempotency-key-reused', message, { runId: first.runId })
}
