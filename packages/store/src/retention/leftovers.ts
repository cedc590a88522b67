import { deleteFile } from '../files/index.ts'
import type { OrgDb } from '../index.ts'
import { type Mention, mentionsElsewhere, mentionsInKeptRuns, namedBy } from './mentions.ts'

/** A draft, or the values of variables, are stored a little before the run that names them. */
export const FRESH_DOCUMENT_MS = 3_600_000

/** Deletes what deleted runs used and nothing else does, and gives the number of files. `proceed` throws to stop it. */
export async function deleteLeftovers(db: OrgDb, proceed: () => void): Promise<number> {
  const since = Date.now()
  const unused = new Map((await db.leftover.findMany()).map(({ id, kind }) => [id, kind]))
  async function keepMentioned(mentions: AsyncIterable<Mention>): Promise<void> {
    if (unused.size === 0) return
    for await (const mention of mentions) {
      proceed()
      for (const [, id] of namedBy(mention)) unused.delete(id)
      if (unused.size === 0) return
    }
  }
  for (const { document } of await db.revision.findMany({ select: { document: true } })) unused.delete(document)
  await keepMentioned(mentionsInKeptRuns(db))
  // The long search above misses what was taken up while it went on.
  await keepMentioned(mentionsElsewhere(db))
  await keepMentioned(mentionsInKeptRuns(db, since))

  let files = 0
  for (const [id, kind] of unused) {
    proceed()
    if (kind === 'document') await deleteDocument(db, id)
    else if ((await db.file.count({ where: { id } })) > 0) {
      await deleteFile(db, id)
      files++
    }
    await new Promise(setImmediate)
  }
  await db.leftover.deleteMany()
  return files
}

function deleteDocument(db: OrgDb, hash: string): Promise<void> {
  return db.transaction(async (tx) => {
    if ((await tx.revision.count({ where: { document: hash } })) > 0) return
    await tx.storedDocument.deleteMany({ where: { hash, keptAt: { lt: Date.now() - FRESH_DOCUMENT_MS } } })
  })
}
