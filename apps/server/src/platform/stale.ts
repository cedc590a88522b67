import { createHash } from 'node:crypto'
import { canonicalText } from '@skein/flow'
import * as z from 'zod'
import { ApiError } from './errors.ts'

/**
 * The state that a change was based on: the `version` that its author saw, or null if they saw no such thing.
 * Left out, the change replaces whatever is there, which is what a program's `PUT` means.
 */
export const basedOnSchema = z.string().nullable().optional()
export type BasedOn = z.infer<typeof basedOnSchema>

/** Equal for equal states. Give it what people edit, and neither a credential in the clear nor what runs update. */
export const versionOf = (state: unknown) =>
  createHash('sha256').update(canonicalText(state)).digest('base64url').slice(0, 16)

/** For REST's lists. A program may send an item back to `PUT`, which refuses a field that it does not know. */
export const withoutVersion = <T extends { version: string }>({ version: _, ...item }: T) =>
  item as T extends unknown ? Omit<T, 'version'> : never

/**
 * Refuses a change that was based on another state than the `current` one, which is null if there is none. Call it in
 * the transaction or under the lock that writes. `subject` is such as "the secret TOKEN", and `now` is a sentence
 * on how it stands.
 */
export function refuseIfStale(subject: string, basedOn: BasedOn, current: string | null, now = ''): void {
  if (basedOn === undefined || basedOn === current) return
  const named = subject.charAt(0).toUpperCase() + subject.slice(1)
  if (basedOn === null) throw new ApiError(409, 'already-exists', `${named} already exists. Choose another name.`)
  const happened = current === null ? 'removed' : 'changed'
  throw new ApiError(
    409,
    'stale',
    `${named} was ${happened} after you loaded it, so your change was not made. ${now}`.trim(),
    { version: current },
  )
}
