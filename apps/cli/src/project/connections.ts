import { dirname, resolve } from 'node:path'
import { type Catalog, formatPath, isObject, mapValues, missingSecret, type Need, namesUnder } from '@skein/flow'
import type { LocalServer } from '@skein/server'
import type { FileConnection, FileFault } from '@skein/server/file-connections'
import type { Config } from './config.ts'
import type { Finding } from './findings.ts'
import { readText } from './read-text.ts'
import { locateIn } from './yaml-file.ts'

/** `used` are the sound ones among those that `needs` name, with their documents read. */
export type ProjectConnections = { used: FileConnection[]; faults: FileFault[] }

export type ConnectionCatalog = Pick<Catalog, 'mcpServers' | 'connections' | 'secretsLackedByConnection'>

/** All are checked, and only those that are needed are read. */
export async function readConnections(config: Config, needs: Need[]): Promise<ProjectConnections> {
  if (![config.connections, config.mcpServers].some((section) => Object.keys(section).length > 0))
    return { used: [], faults: [] }
  const { readFileConnections } = await import('@skein/server/file-connections')
  const { connections, faults } = readFileConnections(config)
  const needed = connections.filter((one) => needs.some(({ name }) => name === one.name))
  const used = needed.flatMap((one) => {
    try {
      return { ...one, settings: withFilesRead(one, config) }
    } catch (error) {
      const { message } = error as Error
      faults.push({ path: [...one.path, 'document'], severity: 'error', code: 'invalid-document', message })
      return []
    }
  })
  return { used, faults }
}

function withFilesRead({ name, settings }: FileConnection, config: Config): FileConnection['settings'] {
  if ('command' in settings) return { ...settings, cwd: resolve(dirname(config.file), settings.cwd ?? '.') }
  const file = config.documents.get(name)
  return file && 'document' in settings ? { ...settings, document: readText(file) } : settings
}

export const secretsOf = (connections: FileConnection[]) =>
  namesUnder(
    'secret',
    connections.flatMap(({ references }) => references),
  )

/** An action on a connection that could not describe itself is not checked, and the compiler warns of that. */
export function catalogOf(config: Config, used: FileConnection[], server?: LocalServer): ConnectionCatalog {
  const undescribed = mapValues({ ...config.mcpServers, ...config.connections }, (written) => ({
    kind: String((isObject(written) && written.kind) || 'mcp'),
    operations: {},
    lacks: {},
  }))
  const lackedBy = ({ references }: FileConnection) =>
    references.flatMap((one) => missingSecret(one, Object.keys(config.secrets))?.segments[0] ?? []).map(String)
  return {
    mcpServers: Object.keys(config.mcpServers),
    connections: { ...undescribed, ...server?.known },
    secretsLackedByConnection: Object.fromEntries(used.map((one) => [one.name, [...new Set(lackedBy(one))]])),
  }
}

export const findingsOf = (config: Config, faults: FileFault[]): Finding[] =>
  faults.map(({ path, message, ...fault }) => ({
    ...fault,
    at: locateIn(config.file, path),
    message: `${formatPath(path)}: ${message}`,
  }))
