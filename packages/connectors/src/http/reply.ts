import { isUtf8 } from 'node:buffer'
import { unescape as percentDecode } from 'node:querystring'
import { legacyHookDecode } from '@exodus/bytes/encoding.js'
import { CallError, type HttpCall } from '@skein/engine'
import { type Json, type Limits, limitMessage, type ReplyForm } from '@skein/flow'
import contentDisposition from 'content-disposition'
import mime from 'mime'
import { declaredEncoding, type MediaType, parseMediaType } from '../documents/encoding.ts'
import type { DocumentReader, NamedBytes } from '../documents/index.ts'
import { readBody } from './body.ts'
import type { HttpResponse } from './exchange.ts'
import { parseRedacted, quoteLargeNumbers, redactJson } from './json.ts'
import type { HttpFiles } from './outgoing.ts'
import { announcedForm } from './reply-form.ts'

export type ReplyContext = {
  call: HttpCall
  limits: Limits
  files: HttpFiles
  reader: DocumentReader
  limit?: keyof Limits
}

const MARKUP_TYPE = /[/+](xml|html)$/
/** PDF, and the containers of Office files. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: a ZIP file begins with them.
const DOCUMENT_START = /^(%PDF-|PK\x03\x04|\xd0\xcf\x11\xe0)/
/** Much more is read than an excerpt shows, so that a secret that straddles the cut is still recognised. */
const REFUSAL = { wholeBytes: 1024 * 1024, excerptCharacters: 2_000 }

/** The body of a reply that reports a failure. Its status matters more, so nothing that is wrong with the body is an error. */
export async function readRefusal(
  answer: HttpResponse,
  as: ReplyForm | undefined,
  { call, limits }: ReplyContext,
): Promise<{ body: Json; excerpt: string }> {
  const read = await readBody(answer, REFUSAL.wholeBytes, call.onBytes).catch(() => undefined)
  if (!read?.bytes.length) return { body: null, excerpt: '' }
  const type = parseMediaType(answer.headers['content-type'])
  const sent = decode(read.bytes, type)
  const text = call.redact(sent)
  const excerpt = text.slice(0, REFUSAL.excerptCharacters)
  if (read.cut || read.bytes.length > limits.resultBytes) return { body: `${excerpt.toWellFormed()}…`, excerpt }
  try {
    const isJson = as === 'json' || announcedForm(type) === 'json'
    const value = isJson ? parseRedacted(sent, call, limits) : undefined
    return { body: value === undefined ? text : value, excerpt }
  } catch (error) {
    if (error instanceof CallError) return { body: text, excerpt }
    throw error
  }
}

export async function readReply(answer: HttpResponse, as: ReplyForm | undefined, reading: ReplyContext): Promise<Json> {
  const { call, limits, reader } = reading
  const type = parseMediaType(answer.headers['content-type'])
  const announced = as ?? announcedForm(type)
  const isFile = (announced ?? 'file') === 'file' || (as === 'article' && announcedForm(type) === 'file')
  const limit = reading.limit ?? (isFile ? 'fileBytes' : 'resultBytes')
  const subject = `The reply from ${answer.url.hostname}`
  const tooLarge = (passed: keyof Limits = limit) =>
    new CallError('limit-exceeded', limitMessage(subject, passed, limits))
  if (Number(answer.headers['content-length']) > limits[limit]) throw tooLarge()
  const { bytes, cut } = await readBody(answer, limits[limit], call.onBytes)
  if (cut) throw tooLarge()
  if (bytes.length === 0 && (!as || as === 'json')) return null

  const form = announced ?? (isUtf8(bytes) && !bytes.includes(0) ? 'text' : 'file')
  if (form === 'file')
    return reading.files.save({ ...describe(answer, call), bytes: call.redactBytes(bytes) }, call.signal)
  if (form === 'article' && DOCUMENT_START.test(bytes.toString('latin1', 0, 8))) {
    return readDocument({ ...describe(answer, call), bytes }, reading)
  }
  if (form === 'article' && announcedForm(type) === 'file' && bytes.includes(0)) {
    throw new CallError('invalid-output', `${subject} is ${type.essence}, not a page. Read it as a file`)
  }
  if (bytes.length > limits.resultBytes && as === 'article') throw tooLarge('resultBytes')
  const text = decode(bytes, type, form === 'article' || form === 'feed')
  switch (form) {
    case 'text':
      return call.redact(text)
    case 'json': {
      const value = text.trim() ? parseRedacted(text, call, limits) : null
      if (value !== undefined) return value
      if (!as) return call.redact(text)
      throw new CallError('invalid-output', `${subject} is not JSON. It begins: ${call.redact(text).slice(0, 200)}`)
    }
    // Hidden before and after, because markup can spell a secret with entities.
    case 'article':
      return redactJson(await reader.article(call.redact(text), call.signal), call.redact)
    case 'feed': {
      const items = await reader.feed(call.redact(quoteLargeNumbers(text, call, limits)), answer.url.href, call.signal)
      return redactJson({ items }, call.redact)
    }
  }
}

/** Secrets are hidden in the text alone, since a change to the bytes could damage the document. */
async function readDocument(file: NamedBytes, { call, reader }: ReplyContext): Promise<Json> {
  const text = await reader.text(file, call.signal, call.warn).catch((error) => {
    // A document that cannot be read is a fault of the reply, and not of what the step was given.
    throw error instanceof CallError && error.code === 'invalid-input'
      ? new CallError('invalid-output', error.message)
      : error
  })
  return redactJson({ title: file.name, text }, call.redact)
}

function decode(bytes: Uint8Array, type: MediaType, isMarkup = false): string {
  return legacyHookDecode(bytes, declaredEncoding(bytes, type.charset, isMarkup || MARKUP_TYPE.test(type.essence)))
}

/** The reply's name and media type, as a file. */
function describe(answer: HttpResponse, call: HttpCall) {
  const { essence, charset } = parseMediaType(call.redact(answer.headers['content-type'] ?? ''))
  const extension = mime.getExtension(essence)
  const fromPath = () => percentDecode(call.redact(answer.url.pathname).split('/').at(-1) ?? '')
  const name = offeredName(answer) || fromPath() || (extension ? `download.${extension}` : 'download')
  return {
    name: call.redact(name),
    mediaType: essence && charset ? `${essence}; charset=${charset}` : essence,
  }
}

function offeredName({ headers }: HttpResponse): string | undefined {
  try {
    return contentDisposition.parse(headers['content-disposition'] ?? '').parameters.filename
  } catch {
    return undefined
  }
}
