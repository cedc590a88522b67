import { randomBytes } from 'node:crypto'
import type { UnboundDb } from './handles.ts'

/** Stores about `bytes` and removes them again. A write that needs no new room may succeed on a full disk. */
export async function probeWrite(db: UnboundDb, bytes: number): Promise<void> {
  // Random, since PostgreSQL compresses.
  const filler = randomBytes(bytes / 2).toString('hex')
  await db.writeProbe.upsert({ where: { id: 1 }, create: { id: 1, filler }, update: { filler }, select: { id: true } })
  await db.writeProbe.deleteMany({ where: { id: 1 } })
}
