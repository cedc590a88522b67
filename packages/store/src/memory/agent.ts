import type { OrgDb } from '../index.ts'

/** So that a later agent with the same slug starts with nothing. */
export async function deleteAgentMemory(db: OrgDb, agent: string) {
  const where = { agent }
  const state = await db.stateEntry.deleteMany({ where })
  const notes = await db.note.deleteMany({ where })
  await db.writeReceipt.deleteMany({ where })
  return { stateValues: state.count, notes: notes.count }
}
