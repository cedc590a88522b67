import { route } from '../context.ts'
import { fileSchema } from './answers.ts'
import { downloadAnswer, sendDownload } from './download.ts'
import { saveFile } from './service.ts'
import { firstUploadOf, readMultipart } from './uploads.ts'

export const fileRoutes = [
  route({
    method: 'POST',
    path: '/files',
    permission: 'drafts:test',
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
    answers: { 200: downloadAnswer },
    handle: ({ scope, params, reply }) => sendDownload(scope, reply, params.id),
  }),
]
