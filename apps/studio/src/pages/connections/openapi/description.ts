import { type Limits, limitMessage } from '@skein/flow'
import type { OpenApiAbout } from '@skein/server/router'
import { client } from '../../../api/trpc.ts'
import type { SettingsOf } from '../connection.ts'

/** What is known of an API, and where it is from. With an `id` it has just been read, and else it is the saved one. */
export type Description = {
  id?: string
  about: OpenApiAbout
  operations: number
  warnings: string[]
  fileName?: string
  url?: string
}

async function gzipToBase64(file: File): Promise<string> {
  const gzipped = new Response(await file.arrayBuffer()).body?.pipeThrough(new CompressionStream('gzip'))
  const bytes = new Uint8Array(await new Response(gzipped).arrayBuffer())
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))
}

type Read = Omit<Description, 'about'> & { about: object }

export const descriptionOf = ({ id, about, operations, warnings }: Read) => ({
  id,
  about: about as OpenApiAbout,
  operations,
  warnings,
})

/** Here and below, `name` is that of the saved connection, if one is being edited. */
export async function readFile(name: string | undefined, file: File, limits: Limits): Promise<Description> {
  if (file.size > limits.requestBytes) throw new Error(limitMessage('The file', 'requestBytes', limits))
  const gzippedFile = await gzipToBase64(file)
  const read = await client.connections.inspect.mutate({ name, settings: { kind: 'openapi' }, gzippedFile })
  return { ...descriptionOf(read), fileName: file.name }
}

export async function readAddress(name: string | undefined, settings: SettingsOf<'openapi'>): Promise<Description> {
  // Nothing of the connection is sent for its description, unless that stands at the API's own address.
  const { kind, documentUrl, baseUrl } = settings
  const read = await client.connections.inspect.mutate({ name, settings: baseUrl ? settings : { kind, documentUrl } })
  return { ...descriptionOf(read), url: documentUrl }
}
