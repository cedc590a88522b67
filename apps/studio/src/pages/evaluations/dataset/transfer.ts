import { limitMessage } from '@skein/flow'
import { restFetch, restJson } from '../../../api/answers.ts'
import type { useSession } from '../../../api/session.ts'
import { downloadBlob, toastError } from '../../../ui/index.ts'

/** Browsers know no type for JSON Lines, and differ on the others. */
const MEDIA_TYPES = new Map([
  ['csv', 'text/csv'],
  ['tsv', 'text/tab-separated-values'],
  ['json', 'application/json'],
  ['jsonl', 'application/x-ndjson'],
  ['ndjson', 'application/x-ndjson'],
])

type Sending = { method: 'POST' | 'PUT'; path: string; file: File; options: Record<string, string | undefined> }

export async function sendFile<Answer>(
  { org, limits }: ReturnType<typeof useSession>,
  sending: Sending,
): Promise<Answer> {
  const { method, path, file, options } = sending
  if (file.size > limits.requestBytes) throw new Error(limitMessage(file.name, 'requestBytes', limits))
  const query = new URLSearchParams()
  for (const [name, value] of Object.entries(options)) if (value !== undefined) query.set(name, value)
  const type = MEDIA_TYPES.get(file.name.split('.').at(-1)?.toLowerCase() ?? '') ?? (file.type || 'text/plain')
  return restJson(`/v1/${org.slug}${path}?${query}`, { method, body: file, headers: { 'content-type': type } })
}

/** Fetched first, so that a refusal is shown and not saved as the file. */
export function download(url: string, name: string): void {
  restFetch(url)
    .then(async (response) => downloadBlob(name, await response.blob()))
    .catch(toastError)
}
