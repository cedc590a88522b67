import multipart from '@fastify/multipart'
import type { NamedBytes } from '@skein/connectors/documents'
import type { FastifyInstance, FastifyRequest } from 'fastify'
import type { Platform } from '../../platform/context.ts'
import { ApiError, invalidInput, limitExceeded } from '../../platform/errors.ts'

const PART = 'file'

const noFile = () => invalidInput([{ field: PART, message: 'A part with this name, holding a file, is required' }])

export function readMultipart(http: FastifyInstance, { settings }: Platform) {
  // A body of any other type is let through unread, to be told what it should have been.
  http.removeAllContentTypeParsers()
  http.addContentTypeParser('*', (_request, _body, done) => done(null))
  // One byte more, so that a file past the limit shows itself.
  const limits = { fileSize: settings.limits.fileBytes + 1, fieldSize: 1024 }
  return http.register(multipart, { limits, throwFileSizeLimit: false })
}

export type FileUpload = NamedBytes | { name: string; refusal: ApiError }

/** The parts named `file`, one at a time. One that is too large is refused as soon as it passes the limit. */
export async function* uploadsOf(
  request: FastifyRequest,
  { settings: { limits } }: Platform,
): AsyncGenerator<FileUpload> {
  if (!request.isMultipart()) {
    throw new ApiError(415, 'unsupported-media-type', `Send multipart/form-data, with a part named ${PART}`)
  }
  let found = false
  try {
    for await (const { fieldname, filename: name = '', mimetype: mediaType, file } of request.files()) {
      const chunks: Buffer[] = []
      let size = 0
      if (fieldname === PART) {
        for await (const chunk of file.iterator({ destroyOnReturn: false })) {
          chunks.push(chunk)
          size += chunk.length
          if (size > limits.fileBytes) break
        }
        found = true
      }
      file.resume()
      if (size > limits.fileBytes) yield { name, refusal: limitExceeded(name, 'fileBytes', limits, 413) }
      else if (fieldname === PART) yield { name, mediaType, bytes: Buffer.concat(chunks) }
    }
  } catch (error) {
    throw new ApiError(400, 'bad-request', `The upload could not be read: ${(error as Error).message}`)
  }
  if (!found) throw noFile()
}

export async function firstUploadOf(request: FastifyRequest, app: Platform): Promise<FileUpload> {
  for await (const upload of uploadsOf(request, app)) return upload
  throw noFile()
}
