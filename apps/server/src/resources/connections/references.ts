// The secrets and variables that the settings of connections and the headers of MCP servers name.
import {
  faultsInText,
  fillText,
  isAddress,
  referencesInText,
  type SettingText,
  textsIn,
} from '@skein/connectors/connections'
import { CallError } from '@skein/engine'
import {
  type Catalog,
  didYouMean,
  formatPath,
  type JsonObject,
  missingSecret,
  namesUnder,
  pathsReadBy,
  type Reference,
  ValueError,
  valueFromVariables,
} from '@skein/flow'
import { listConnectionRows } from '@skein/store/connections'
import { listMcpServerRows } from '@skein/store/mcp'
import { SecretRepository } from '@skein/store/secrets'
import { VariableRepository } from '@skein/store/variables'
import type { Cipher } from '../../platform/cipher.ts'
import { type Dependency, secretsAndVariablesIn } from '../../platform/dependency.ts'
import { invalidInput } from '../../platform/errors.ts'
import type { OrgHandle } from '../../platform/org-handles.ts'
import type { Org } from '../context.ts'

export type ConnectionTexts = { kind: 'connection' | 'mcpServer'; name: string; texts: SettingText[] }

export const textsOfHeaders = (headers: Record<string, string>): SettingText[] =>
  Object.entries(headers).map(([name, text]) => ({ text, name, role: { is: 'header' }, path: ['headers', name] }))

export const referencesIn = (texts: SettingText[]): Reference[] => texts.flatMap(({ text }) => referencesInText(text))

/** Only those that hold a reference. What was stored under another key cannot be read, and is left out. */
export async function readConnectionTexts(cipher: Cipher, { db }: OrgHandle): Promise<ConnectionTexts[]> {
  const read = <T>(
    kind: ConnectionTexts['kind'],
    name: string,
    sealed: string,
    textsOf: (opened: T) => SettingText[],
  ) => {
    const texts = cipher.hasKeyOf(sealed) ? textsOf(JSON.parse(cipher.decrypt(sealed))) : []
    return { kind, name, texts: texts.filter(({ text }) => referencesInText(text).length > 0) }
  }
  return [
    ...(await listMcpServerRows(db)).map((row) => read('mcpServer', row.name, row.sealedHeaders, textsOfHeaders)),
    ...(await listConnectionRows(db)).map((row) => read('connection', row.name, row.sealedSettings, textsIn)),
  ]
}

export async function needsOfConnections(org: Org): Promise<Dependency[]> {
  return (await org.app.connections.texts.get(org)).flatMap(({ kind, name, texts }) =>
    secretsAndVariablesIn(referencesIn(texts)).map((on): Dependency => ({ dependent: { kind, name }, on })),
  )
}

async function byConnection(org: Org, namesIn: (references: Reference[]) => string[]) {
  const all = await org.app.connections.texts.get(org)
  return Object.fromEntries(all.map(({ name, texts }) => [name, namesIn(referencesIn(texts))]))
}

export const variablesByConnection = (org: Org) => byConnection(org, (references) => namesUnder('var', references))

export async function secretsCatalog(org: Org): Promise<Pick<Catalog, 'secrets' | 'secretsLackedByConnection'>> {
  const secrets = await new SecretRepository(org.db).names()
  const missingSecretsIn = (references: Reference[]) => {
    const missing = references.flatMap((reference) => missingSecret(reference, secrets) ?? [])
    return [...new Set(missing.map(({ segments }) => String(segments[0])))]
  }
  return { secrets, secretsLackedByConnection: await byConnection(org, missingSecretsIn) }
}

/** The variables that these references name, as they are now. */
export async function currentVariables({ db }: OrgHandle, references: Reference[]): Promise<JsonObject> {
  const names = namesUnder('var', references)
  return names.length > 0 ? new VariableRepository(db).values(names) : {}
}

/** Why a text could not be filled from these variables. What needs a run or a secret is not judged. */
export function variableFaultsIn(one: SettingText, variables: JsonObject): string[] {
  const references = referencesInText(one.text)
  const missing = namesUnder('var', references).filter((name) => !Object.hasOwn(variables, name))
  if (missing.length > 0)
    return missing.map((name) => `There is no variable ${name}.${didYouMean(name, Object.keys(variables))}`)
  try {
    for (const reference of references) valueFromVariables(reference, variables)
    const isKnown = references.flatMap(pathsReadBy).every(({ root }) => root === 'var')
    if (isKnown && isAddress(one.role)) fillText(one, { input: {}, steps: new Map(), var: variables })
    return []
  } catch (error) {
    if (error instanceof ValueError || error instanceof CallError) return [error.message]
    throw error
  }
}

/** Call it between deploys, so that no variable goes between this check and the save. */
export async function refuseFaultyReferences({ db }: OrgHandle, texts: SettingText[]): Promise<void> {
  const variables = await new VariableRepository(db).values()
  const faults = texts.flatMap((one) =>
    [...faultsInText(one), ...variableFaultsIn(one, variables)].map((message) => ({
      field: formatPath(one.path),
      message,
    })),
  )
  if (faults.length > 0) throw invalidInput(faults)
}
