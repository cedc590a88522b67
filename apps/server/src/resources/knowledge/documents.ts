import {
  addDocumentRow,
  deleteDocumentRow,
  replaceSameNamed,
  requeueCollection,
  requeueDocument,
} from '@skein/store/knowledge'
import { notFound } from '../../platform/errors.ts'
import type { Org } from '../context.ts'
import { saveFile } from '../files/service.ts'
import type { FileUpload } from '../files/uploads.ts'
import { collectionNamed } from './collections.ts'

const noSuchDocument = (name: string, id: string) => notFound(`The collection ${name} has no document ${id}`)

/** Answers once the files are stored. They are read in the background, where each fails or succeeds by itself. */
export async function addDocuments(
  org: Org,
  name: string,
  uploads: AsyncIterable<FileUpload>,
  { replace = false } = {},
) {
  const { id } = await collectionNamed(org, name)
  const documents = []
  const refused = []
  for await (const upload of uploads) {
    if ('refusal' in upload)
      refused.push({ name: upload.name, code: upload.refusal.code, message: upload.refusal.message })
    else {
      const document = await addDocumentRow(org.db, id, await saveFile(org, upload))
      if (replace) await replaceSameNamed(org.db, id, document)
      documents.push(document)
      org.app.indexer.wake()
    }
  }
  return { documents, refused }
}

/** Without `documentId`, the whole collection. */
export async function readAgain(org: Org, name: string, documentId?: string): Promise<void> {
  const { id } = await collectionNamed(org, name)
  if (documentId === undefined) await requeueCollection(org.db, id)
  else if (!(await requeueDocument(org.db, id, documentId))) throw noSuchDocument(name, documentId)
  org.app.indexer.wake()
}

export async function deleteDocument(org: Org, name: string, documentId: string): Promise<void> {
  const { id } = await collectionNamed(org, name)
  if (!(await deleteDocumentRow(org.db, id, documentId))) throw noSuchDocument(name, documentId)
}
