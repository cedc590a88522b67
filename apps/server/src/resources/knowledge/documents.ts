import {
  addDocumentRow,
  deleteDocumentRow,
  replaceSameNamed,
  requeueCollection,
  requeueDocument,
} from '@skein/store/knowledge'
import { auditDeletion } from '../../access/audit/deletions.ts'
import { notFound } from '../../platform/errors.ts'
import type { Org, Scope } from '../context.ts'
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

export async function deleteDocument(scope: Scope, name: string, documentId: string): Promise<void> {
  const { id } = await collectionNamed(scope, name)
  await scope.db.transaction(async (db) => {
    const document = await deleteDocumentRow(db, id, documentId)
    if (!document) throw noSuchDocument(name, documentId)
    const deletedWith = { passages: document.searchable ?? 0 }
    await auditDeletion({ ...scope, db }, 'collection.document-deleted', `${name}/${document.name}`, { deletedWith })
  })
}
