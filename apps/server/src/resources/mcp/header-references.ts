import { type Catalog, missingSecret, parseText, type Reference } from '@skein/flow'
import { listMcpServerRows } from '@skein/store/mcp'
import { SecretRepository } from '@skein/store/secrets'
import type { Cipher } from '../../platform/cipher.ts'
import { type Dependency, secretsAndVariablesIn } from '../../platform/dependency.ts'
import type { OrgHandle } from '../../platform/org-handles.ts'
import type { Org } from '../context.ts'

export const referencesIn = (headers: Record<string, string>): Reference[] =>
  Object.values(headers).flatMap((header) => parseText(header).parts.filter((part) => typeof part !== 'string'))

/** By the server's name. Headers that were stored under another key cannot be read, and are left out. */
export async function referencesByServer(cipher: Cipher, { db }: OrgHandle): Promise<Map<string, Reference[]>> {
  const rows = (await listMcpServerRows(db)).filter(({ sealedHeaders }) => cipher.hasKeyOf(sealedHeaders))
  return new Map(rows.map((row) => [row.name, referencesIn(JSON.parse(cipher.decrypt(row.sealedHeaders)))]))
}

export async function needsOfMcpServers(org: Org): Promise<Dependency[]> {
  return [...(await referencesByServer(org.app.cipher, org))].flatMap(([name, references]) =>
    secretsAndVariablesIn(references).map((on): Dependency => ({ dependent: { kind: 'mcpServer', name }, on })),
  )
}

export async function secretsCatalog(org: Org): Promise<Pick<Catalog, 'secrets' | 'secretsLackedByServer'>> {
  const secrets = await new SecretRepository(org.db).names()
  const missingSecretsIn = (references: Reference[]) => {
    const missing = references.flatMap((reference) => missingSecret(reference, secrets) ?? [])
    return [...new Set(missing.map(({ segments }) => String(segments[0])))]
  }
  const byServer = [...(await referencesByServer(org.app.cipher, org))].map(([name, references]) => [
    name,
    missingSecretsIn(references),
  ])
  return { secrets, secretsLackedByServer: Object.fromEntries(byServer) }
}
