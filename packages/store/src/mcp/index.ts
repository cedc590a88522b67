import type { OrgDb } from '../index.ts'

export type McpServerRow = { name: string; url: string; sealedHeaders: string }

export function listMcpServerRows(db: OrgDb): Promise<McpServerRow[]> {
  return db.mcpServer.findMany({ select: { name: true, url: true, sealedHeaders: true }, orderBy: { name: 'asc' } })
}

export function findMcpServerRow(db: OrgDb, name: string): Promise<McpServerRow | null> {
  return db.mcpServer.findFirst({ where: { name } })
}

export async function saveMcpServerRow(db: OrgDb, row: McpServerRow): Promise<void> {
  const { orgId } = db
  await db.mcpServer.upsert({
    where: { orgId_name: { orgId, name: row.name } },
    create: { orgId, ...row },
    update: row,
  })
}

export async function deleteMcpServerRow(db: OrgDb, name: string): Promise<boolean> {
  return (await db.mcpServer.deleteMany({ where: { name } })).count > 0
}
