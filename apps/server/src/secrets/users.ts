import { type AgentDocument, type Catalog, missingSecret, parseText, type Reference } from '@skein/flow'
import { listMcpServerRows } from '@skein/store/mcp'
import { SecretRepository } from '@skein/store/secrets'
import { needsIn, secretsIn } from '../agents/usage.ts'
import type { Org } from '../base/app.ts'
import { toRemoteServer } from '../mcp/port.ts'

/** By the server's name. Headers that were stored under another key cannot be read, and are left out. */
async function referencesInMcpHeaders(org: Org): Promise<Map<string, Reference[]>> {
  const rows = (await listMcpServerRows(org.db)).filter(({ sealedHeaders }) => org.app.cipher.made(sealedHeaders))
  const referencesIn = (header: string) => parseText(header).parts.filter((part) => typeof part !== 'string')
  return new Map(rows.map((row) => [row.name, Object.values(toRemoteServer(org, row).headers).flatMap(referencesIn)]))
}

/** Gives the secrets that a document sends: in its own requests, or in the headers of its MCP servers. */
export async function secretFinder(org: Org): Promise<(document: AgentDocument) => string[]> {
  const byServer = await referencesInMcpHeaders(org)
  return (document) => {
    const references = needsIn(document).flatMap(({ kind, name }) => (kind === 'mcpServer' && byServer.get(name)) || [])
    const paths = references.flatMap(({ paths }) => paths).filter(({ root }) => root === 'secret')
    return [...secretsIn(document), ...paths.map(({ segments }) => String(segments[0]))]
  }
}

export async function secretsCatalog(org: Org): Promise<Pick<Catalog, 'secrets' | 'secretsLackedByServer'>> {
  const secrets = await new SecretRepository(org.db).names()
  const lackedIn = (references: Reference[]) => {
    const missing = references.flatMap((reference) => missingSecret(reference, secrets) ?? [])
    return [...new Set(missing.map(({ segments }) => String(segments[0])))]
  }
  const byServer = [...(await referencesInMcpHeaders(org))].map(([name, references]) => [name, lackedIn(references)])
  return { secrets, secretsLackedByServer: Object.fromEntries(byServer) }
}
