import { toastError } from '../ui/index.ts'
import { errorDataOf } from './trpc.ts'
import { isStale } from './use-seen.ts'

/**
 * For a question about one version of something. To confirm it again cannot help, so the refusal becomes a toast and
 * the dialog closes on a page that shows what is there now.
 */
export function toastIfStale(error: unknown): void {
  if (!isStale(error) && errorDataOf(error)?.code !== 'stale-draft') throw error
  toastError(error)
}
