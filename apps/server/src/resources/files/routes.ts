import { findFileRow, readFileBytes } from '@skein/store/files'
import contentDisposition from 'content-disposition'
import { notFound } from '../../platform/errors.ts'
import { route } from '../context.ts'
import { fileSchema } from './answers.ts'
import { saveFile } from './service.ts'
import { firstUploadOf, readMultipart } from './uploads.ts'

/** Types that a page could load as its own script or style. Any other keeps its type, so that images can be shown. */
const ACTIVE_TYPE = /script|^text\/css|wasm/i

export const fileRoutes = [
  route({
    method: 'POST',
    path: '/files',
    permission: 'runs:execute',
    agents: 'none-involved',
    summary: 'Upload a file, as the multipart part "file"',
    readBody: readMultipart,
    answers: { 200: fileSchema },
    async handle({ scope, request }) {
      const upload = await firstUploadOf(request, scope.app)
      if ('refusal' in upload) throw upload.refusal
      return saveFile(scope, upload)
    },
  }),
  route({
    method: 'GET',
    path: '/files/{id}',
    permission: 'runs:read',
    // A file belongs to no agent. Its id cannot be guessed or listed, so only who may see a run learns its files.
    agents: 'none-involved',
    summary: 'Download a file',
    answers: { 200: { description: "The file's bytes, with its own media type", content: { '*/*': 'bytes' } } },
    async handle({ scope: { app, db }, params, reply }) {
      const file = await findFileRow(db, params.id)
      if (!file) throw notFound(`There is no file with the id ${params.id}`)
      return reply
        .headers({
          'content-type': ACTIVE_TYPE.test(file.mediaType) ? 'application/octet-stream' : file.mediaType,
          'content-length': file.size,
          'content-disposition': contentDisposition(file.name, { fallback: file.name.replace(/[^ -~]/g, '_') }),
          // Should a browser show it after all, it has no scripts and no origin.
          'content-security-policy': "sandbox; default-src 'none'",
          'cross-origin-resource-policy': 'same-origin',
          'cache-control': 'private, no-cache',
        })
        .send(app.readers.of(reply).sendAtItsPace(readFileBytes(db, file)))
    },
  }),
]
