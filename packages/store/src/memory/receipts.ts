import { createHash } from 'node:crypto'
import type { Json } from '@skein/flow'
import type { OrgDb } from '../index.ts'

/**
 * Whose memory: an agent's deployed revisions, or with `test` the test runs of its draft. `scratch` is the id of a run
 * that starts from that memory and keeps its writes to itself.
 */
export type MemoryOwner = { agent: string; test: boolean; scratch?: string }

/** With `startsEmpty`, the scratch memory is no copy, and `scratch` may be a session whose runs share it. */
export type StateOwner = MemoryOwner & { startsEmpty?: boolean }

export const digestOf = (text: string) => createHash('sha256').update(text).digest('base64url')

/** Makes the write, or gives the answer that it gave when `callKey` made it before. */
export function writeOnce<Answer extends Json>(
  db: OrgDb,
  { agent, scratch }: MemoryOwner,
  callKey: string,
  write: (tx: OrgDb) => Promise<Answer>,
): Promise<Answer> {
  const key = { orgId: db.orgId, callKey: digestOf(callKey) }
  return db.transaction(async (tx) => {
    const receipt = await tx.writeReceipt.findUnique({ where: { orgId_callKey: key } })
    if (receipt) return JSON.parse(receipt.answer)
    const answer = await write(tx)
    await tx.writeReceipt.create({ data: { ...key, agent, scratch, answer: JSON.stringify(answer) } })
    return answer
  })
}
