import type { OrgDb } from '../index.ts'

export type AssistantSetting = { model: string | null; maxCostUsd: number }

export const findAssistantSetting = (db: OrgDb): Promise<AssistantSetting | null> =>
  db.assistantSetting.findUnique({ where: { orgId: db.orgId }, omit: { orgId: true } })

export async function saveAssistantSetting(db: OrgDb, setting: AssistantSetting): Promise<void> {
  const { orgId } = db
  await db.assistantSetting.upsert({ where: { orgId }, create: { orgId, ...setting }, update: setting })
}
