import type { Warning } from '@skein/engine'
import type { FileValue } from '@skein/flow'
import { deleteFile, findFileRow } from '../files/index.ts'
import { newId, type OrgDb, type Prisma, type UnboundDb } from '../index.ts'

export type DocumentStatus = 'queued' | 'reading' | 'ready' | 'failed'

export type DocumentWarning = Pick<Warning, 'code' | 'message'>

export type DocumentView = {
  id: string
  name: string
  fileId: string
  size: number
  status: DocumentStatus
  error: string | null
  /** Passages that have been read, of `total`. */
  done: number
  total: number
  /** Passages that a search can find: those of the last reading that finished, whatever the status is now. */
  searchable: number
  warnings: DocumentWarning[]
  /** The document that takes its place once that has been read. */
  replacedBy: string | null
}

export const QUEUED = { status: 'queued', error: null, done: 0, total: 0, round: { increment: 1 } } as const

const select = {
  id: true,
  name: true,
  fileId: true,
  size: true,
  status: true,
  error: true,
  done: true,
  total: true,
  searchable: true,
  warnings: true,
  replacedBy: true,
} as const

function viewOf(row: Prisma.CollectionDocumentGetPayload<{ select: typeof select }>): DocumentView {
  const { status, searchable, warnings } = row
  return {
    ...row,
    status: status as DocumentStatus,
    searchable: searchable ?? 0,
    warnings: JSON.parse(warnings ?? '[]'),
  }
}

export async function listDocumentRows(db: OrgDb, collectionId: string): Promise<DocumentView[]> {
  const rows = await db.collectionDocument.findMany({ where: { collectionId }, select, orderBy: { id: 'desc' } })
  return rows.map(viewOf)
}

/** The document owns `file` from now on. The same name and bytes again give the same document, retried if it failed. */
export function addDocumentRow(db: OrgDb, collectionId: string, file: FileValue): Promise<DocumentView> {
  const { id: fileId, name, size } = file
  return db.transaction(async (tx) => {
    const digestOf = async (id: string) => (await findFileRow(tx, id))?.digest
    for (const twin of await tx.collectionDocument.findMany({ where: { collectionId, name, size }, select })) {
      if ((await digestOf(twin.fileId)) !== (await digestOf(fileId))) continue
      await deleteFile(tx, fileId)
      const data = twin.status === 'failed' ? QUEUED : {}
      return viewOf(await tx.collectionDocument.update({ where: { id: twin.id }, data, select }))
    }
    const data = { id: newId('doc'), orgId: tx.orgId, collectionId, fileId, name, size, status: 'queued' }
    return viewOf(await tx.collectionDocument.create({ data, select }))
  })
}

/** Lets the document take the place of all others of its name: at once if it has been read, else when it is. */
export function replaceSameNamed(db: OrgDb, collectionId: string, { id, name }: DocumentView): Promise<void> {
  return db.transaction(async (tx) => {
    // This write locks the row, so a reader finishes either before it or after the others are marked.
    const { count } = await tx.collectionDocument.updateMany({ where: { id }, data: { replacedBy: null } })
    if (count === 0) return
    await tx.collectionDocument.updateMany({ where: { collectionId, name, id: { not: id } }, data: { replacedBy: id } })
    if (await tx.collectionDocument.count({ where: { id, searchable: { not: null } } })) {
      await deleteReplaced(tx, collectionId, id)
    }
  })
}

export async function deleteReplaced(tx: OrgDb, collectionId: string, replacedBy: string): Promise<void> {
  const replaced = await tx.collectionDocument.findMany({ where: { collectionId, replacedBy }, select: { id: true } })
  for (const { id } of replaced) await deleteDocumentRow(tx, collectionId, id)
}

export async function requeueDocument(db: OrgDb, collectionId: string, id: string): Promise<boolean> {
  return (await db.collectionDocument.updateMany({ where: { collectionId, id }, data: QUEUED })).count > 0
}

/** Gives the document, unless there was none. */
export function deleteDocumentRow(db: OrgDb, collectionId: string, id: string) {
  return db.transaction(async (tx) => {
    const document = await tx.collectionDocument.findFirst({ where: { collectionId, id } })
    if (!document) return undefined
    await tx.collectionDocument.deleteMany({ where: { id } })
    await tx.collectionDocument.updateMany({ where: { collectionId, replacedBy: id }, data: { replacedBy: null } })
    await deleteFile(tx, document.fileId)
    return document
  })
}

/** One round of reading a document. `done` passages are stored already, and `stagedAs` says of what. */
export type IndexingRound = {
  id: string
  orgId: string
  collectionId: string
  fileId: string
  name: string
  round: number
  done: number
  stagedAs: string | null
  embeddingModel: string | null
}

/** The oldest document of any organization that is not read yet. */
export async function nextUnread(unbound: UnboundDb, except: string[]): Promise<IndexingRound | undefined> {
  const row = await unbound.collectionDocument.findFirst({
    where: { status: { in: ['queued', 'reading'] }, id: { notIn: except } },
    orderBy: { id: 'asc' },
    include: { collection: { select: { embeddingModel: true } } },
  })
  return row ? { ...row, embeddingModel: row.collection.embeddingModel } : undefined
}
