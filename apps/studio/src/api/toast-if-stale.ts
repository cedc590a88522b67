import { toastError } from '../ui/index.ts'
import { errorDataOf, isStale } from './errors.ts'
import { refreshPage } from './refresh.ts'

/**
 * For a question about one version of something. To confirm it again cannot help, so the refusal becomes a toast and
 * the dialog closes on a page that shows what is there now.
 */
export async function toastIfStale(error: unknown): Promise<void> {
  if (!isStale(error) && errorDataOf(error)?.code !== 'stale-draft') throw error
  toastError(error)
  await refreshPage()
}
