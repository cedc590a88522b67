import type { OrgDb } from '../index.ts'

/** Small enough that storing one does not hold up the journal, which shares the database. */
const CHUNK_BYTES = 512 * 1024

export type Content = { digest: string; size: number }

/** Where the bytes of one organization's files lie, by their digest. Every server must reach the same ones. */
export interface ByteStore {
  /** May be repeated, and goes on from where an earlier call was cut short. */
  put(digest: string, bytes: Uint8Array): Promise<void>
  read(content: Content): AsyncIterable<Uint8Array>
  remove(digest: string): Promise<void>
}

/** In the database: one backup holds everything, and several machines need nothing more to share. */
export function databaseBytes(db: OrgDb): ByteStore {
  const { orgId } = db
  return {
    async put(digest, bytes) {
      const stored = await db.fileChunk.findMany({ where: { digest }, select: { position: true } })
      for (let position = 0; position * CHUNK_BYTES < bytes.length; position++) {
        if (stored.some((chunk) => chunk.position === position)) continue
        const key = { orgId, digest, position }
        const chunk = new Uint8Array(bytes.subarray(position * CHUNK_BYTES, (position + 1) * CHUNK_BYTES))
        await db.fileChunk.upsert({
          where: { orgId_digest_position: key },
          create: { ...key, bytes: chunk },
          update: {},
          select: { position: true },
        })
        // SQLite answers without ever yielding to the event loop.
        await new Promise(setImmediate)
      }
    },
    async *read({ digest, size }) {
      let given = 0
      // Apart from the generator, which would hold the chunk for as long as a slow reader keeps it suspended.
      async function chunkAt(position: number) {
        const { bytes } = await db.fileChunk.findUniqueOrThrow({
          where: { orgId_digest_position: { orgId, digest, position } },
        })
        given += bytes.length
        return bytes
      }
      for (let position = 0; given < size; position++) {
        yield await chunkAt(position)
        await new Promise(setImmediate)
      }
    },
    async remove(digest) {
      await db.fileChunk.deleteMany({ where: { digest } })
    },
  }
}
