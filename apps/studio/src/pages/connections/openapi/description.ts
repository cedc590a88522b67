import { type Limits, limitMessage } from '@skein/flow'
import { client } from '../../../api/trpc.ts'
import type { SettingsOf } from '../connection.ts'

export type SecurityScheme = {
  name: string
  type: 'apiKey' | 'basic' | 'bearer' | 'oauth2' | 'openIdConnect' | 'other'
  description?: string
  in?: string
  parameter?: string
  authorizationUrl?: string
  tokenUrl?: string
  scopes?: string[]
}

export type ApiAbout = { title?: string; server?: string; securitySchemes?: SecurityScheme[] }

/** What is known of an API, and where it is from. With an `id` it has just been read, and else it is the saved one. */
export type Description = { id?: string; about: ApiAbout; operations: number; fileName?: string; url?: string }

async function gzipToBase64(file: File): Promise<string> {
  const gzipped = new Response(await file.arrayBuffer()).body?.pipeThrough(new CompressionStream('gzip'))
  const bytes = new Uint8Array(await new Response(gzipped).arrayBuffer())
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))
}

export async function readFile(file: File, limits: Limits): Promise<Description> {
  if (file.size > limits.requestBytes) throw new Error(limitMessage(file.name, 'requestBytes', limits))
  const gzippedFile = await gzipToBase64(file)
  const read = await client.connections.inspect.mutate({ settings: { kind: 'openapi' }, gzippedFile })
  return { ...read, fileName: file.name }
}

/** `name` is that of the saved connection, if one is being edited. */
export async function readAddress(name: string | undefined, settings: SettingsOf<'openapi'>): Promise<Description> {
  return { ...(await client.connections.inspect.mutate({ name, settings })), url: settings.documentUrl }
}
