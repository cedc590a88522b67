import { type FileValue, limitMessage } from '@skein/flow'
import { restJson } from './answers.ts'
import { queryClient } from './query-client.ts'
import { sessionQuery } from './session.ts'

function session() {
  const current = queryClient.getQueryData(sessionQuery.queryKey)
  if (current?.status !== 'signed-in') throw new Error('Nobody is signed in')
  return current
}

/** Sends a file to a REST route of the organization. Rejects with a message that names the file. */
export async function postFile<Answer>(path: string, file: File): Promise<Answer> {
  const { org, limits } = session()
  if (file.size > limits.fileBytes) throw new Error(limitMessage(file.name, 'fileBytes', limits))
  const body = new FormData()
  body.set('file', file)
  return restJson<Answer>(`/v1/${org.slug}${path}`, { method: 'POST', body }).catch((error: Error) => {
    throw new Error(`${file.name} was not uploaded. ${error.message}`)
  })
}

export const uploadFile = (file: File) => postFile<FileValue>('/files', file)

/** Always a download: the browser never shows the file as a page. */
export const fileUrl = (id: string) => `/v1/${session().org.slug}/files/${encodeURIComponent(id)}`
