import { validateHeaderName, validateHeaderValue } from 'node:http'
import { unescape as percentDecode } from 'node:querystring'
import { CallError, type HttpBody, type HttpRequest } from '@skein/engine'
import { type FileValue, mapValues, stringifyJson } from '@skein/flow'
import type { NamedBytes } from '../documents/index.ts'

/** One organization's files. */
export type HttpFiles = {
  /** Fails with a `CallError` if the file is not there. */
  read(id: string): Promise<NamedBytes>
  save(file: NamedBytes, signal: AbortSignal): Promise<FileValue>
}

/** One request on the wire. A redirect makes another. */
export type Hop = { method: HttpRequest['method']; url: URL; headers: Record<string, string>; body?: Uint8Array }

/** These describe the connection, and a wrong one would corrupt it. */
const MANAGED_HEADERS = new Set([
  'connection',
  'content-length',
  'expect',
  'keep-alive',
  'transfer-encoding',
  'upgrade',
])

export async function firstHop(request: HttpRequest, files: HttpFiles): Promise<Hop> {
  const url = webUrl(request.url)
  if (!url) throw new CallError('invalid-input', 'The URL is not an http:// or https:// address')
  const authored = Object.entries(request.headers).filter(([name]) => !MANAGED_HEADERS.has(name))
  const headers = { ...basicAuthorization(url), ...mapValues(Object.fromEntries(authored), headerValue) }
  if (!request.body) return { method: request.method, url, headers }

  const { bytes, mediaType } = await encode(request.body, files)
  // A multipart type holds the boundary, which the author cannot know.
  if (request.body.type === 'multipart' || !headers['content-type']) headers['content-type'] = mediaType
  return { method: request.method, url, headers, body: bytes }
}

/** The request that a redirect asks for. Methods change as they do in a browser. */
export function redirectedHop(from: Hop, status: number, location: string): Hop {
  const url = webUrl(Buffer.from(location, 'latin1').toString(), from.url)
  if (!url) throw new CallError('http-error', `${from.url.hostname} redirected to something other than a web address`)
  const becomesGet = status === 303 ? from.method !== 'HEAD' : status <= 302 && from.method === 'POST'
  const method = becomesGet ? 'GET' : from.method
  if (url.origin !== from.url.origin) return { method, url, headers: {} }
  if (!becomesGet) return { ...from, url }
  const headers = Object.entries(from.headers).filter(([name]) => !name.startsWith('content-'))
  return { method, url, headers: Object.fromEntries(headers) }
}

function webUrl(text: string, base?: URL): URL | undefined {
  const url = URL.parse(text, base?.href)
  return url?.protocol === 'http:' || url?.protocol === 'https:' ? url : undefined
}

export function basicAuthorization({ username, password }: URL): Record<string, string> {
  if (!username && !password) return {}
  return { authorization: `Basic ${Buffer.from(percentDecode(`${username}:${password}`)).toString('base64')}` }
}

/** Text outside ASCII goes as UTF-8, as curl sends it. */
function headerValue(text: string, name: string): string {
  const value = Buffer.from(text.trim()).toString('latin1')
  try {
    validateHeaderName(name)
  } catch {
    throw new CallError('invalid-input', `${JSON.stringify(name)} is not a valid name for a header`)
  }
  try {
    validateHeaderValue(name, value)
  } catch {
    throw new CallError('invalid-input', `The header ${name} holds a line break or another control character`)
  }
  return value
}

async function encode(body: HttpBody, files: HttpFiles): Promise<{ bytes: Uint8Array; mediaType: string }> {
  switch (body.type) {
    case 'json':
      return { bytes: Buffer.from(stringifyJson(body.value)), mediaType: 'application/json' }
    case 'text':
      return { bytes: Buffer.from(body.value), mediaType: 'text/plain; charset=utf-8' }
    case 'form':
      return {
        bytes: Buffer.from(new URLSearchParams(body.value).toString()),
        mediaType: 'application/x-www-form-urlencoded',
      }
    case 'file':
      return files.read(body.value.id)
    case 'multipart': {
      const form = new FormData()
      for (const [name, value, type] of body.value) {
        if (typeof value === 'string') {
          // Only a blob has a media type. With an empty name, it is not taken for a file.
          if (type) form.append(name, new Blob([value], { type }), '')
          else form.append(name, value)
        } else {
          const file = await files.read(value.id)
          form.append(name, new Blob([new Uint8Array(file.bytes)], { type: type ?? file.mediaType }), file.name)
        }
      }
      const encoded = new Response(form)
      const boundary = encoded.headers.get('content-type')?.replace(/^[^;]*/, '')
      const mediaType = `${body.mediaType ?? 'multipart/form-data'}${boundary}`
      return { bytes: new Uint8Array(await encoded.arrayBuffer()), mediaType }
    }
  }
}
