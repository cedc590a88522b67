import { type Catalog, missingSecret, parseText, type Reference } from '@skein/flow'
import { listMcpServerRows } from '@skein/store/mcp'
import { SecretRepository } from '@skein/store/secrets'
import type { Dependency } from '../../platform/dependency.ts'
import { secretsNamedIn } from '../../platform/dependency.ts'
import type { Org } from '../context.ts'
import { toRemoteServer } from './servers.ts'

/** By the server's name. Headers that were stored under another key cannot be read, and are left out. */
async function referencesInMcpHeaders(org: Org): Promise<Map<string, Reference[]>> {
  const rows = (await listMcpServerRows(org.db)).filter(({ sealedHeaders }) => org.app.cipher.hasKeyOf(sealedHeaders))
  const referencesIn = (header: string) => parseText(header).parts.filter((part) => typeof part !== 'string')
  return new Map(
    rows.map((row) => [row.name, Object.values(toRemoteServer(org.app.cipher, row).headers).flatMap(referencesIn)]),
  )
}

export async function secretsOfMcpServers(org: Org): Promise<Dependency[]> {
  return [...(await referencesInMcpHeaders(org))].flatMap(([name, references]) =>
    secretsNamedIn(references).map((on): Dependency => ({ dependent: { kind: 'mcpServer', name }, on })),
  )
}

export async function secretsCatalog(org: Org): Promise<Pick<Catalog, 'secrets' | 'secretsLackedByServer'>> {
  const secrets = await new SecretRepository(org.db).names()
  const missingSecretsIn = (references: Reference[]) => {
    const missing = references.flatMap((reference) => missingSecret(reference, secrets) ?? [])
    return [...new Set(missing.map(({ segments }) => String(segments[0])))]
  }
  const byServer = [...(await referencesInMcpHeaders(org))].map(([name, references]) => [
    name,
    missingSecretsIn(references),
  ])
  return { secrets, secretsLackedByServer: Object.fromEntries(byServer) }
}
