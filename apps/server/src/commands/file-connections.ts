// The connections and MCP servers of a skein.yaml. This loads no driver and no service, since `skein check` always asks it.
import {
  type AnySettings,
  CONNECTION_KINDS,
  connectionSettingsSchema,
  faultsInText,
  holdsTypedCredential,
  type McpSettings,
  referencesInText,
  type SettingText,
  textsIn,
} from '@skein/connectors/connections'
import { commandServerSchema, remoteServerSchema } from '@skein/connectors/mcp-config'
import type { Path, Problem, Reference } from '@skein/flow'
import type * as z from 'zod'

/** `path` is its place in the file. */
export type FileConnection = { name: string; path: Path; settings: AnySettings; references: Reference[] }
export type FileFault = { path: Path; severity: Problem['severity']; code: string; message: string }

type Written = Record<'connections' | 'mcpServers', Record<string, object | null>>

const TYPED =
  'Keep the credential out of this file. Write <<secret.NAME>>, and name its environment variable under secrets'

export const isOfMcpServer = (settings: AnySettings): settings is McpSettings =>
  !Object.hasOwn(CONNECTION_KINDS, settings.kind)

/** A server takes no references in these, so they are filled before it gets them. */
export function textsFilledFirst(settings: AnySettings): SettingText[] {
  if (!isOfMcpServer(settings)) return []
  if ('url' in settings)
    return [{ text: settings.url, name: 'url', path: ['url'], role: { is: 'web', schemes: ['https', 'http'] } }]
  return Object.entries(settings.env).map(([name, text]) => ({
    text,
    name,
    path: ['env', name],
    role: { is: 'header' },
  }))
}

function schemaOf(section: keyof Written, written: object): z.ZodType<AnySettings> {
  if (section === 'connections') return connectionSettingsSchema
  const asSettings = <Server>(server: Server) => ({ kind: 'mcp' as const, ...server })
  return 'command' in written ? commandServerSchema.transform(asSettings) : remoteServerSchema.transform(asSettings)
}

/** Those that are sound, and the faults of the others. One that is only named is neither. */
export function readFileConnections(
  file: Written,
  ifTyped = TYPED,
): { connections: FileConnection[]; faults: FileFault[] } {
  const connections: FileConnection[] = []
  const faults: FileFault[] = []
  for (const section of ['connections', 'mcpServers'] as const) {
    for (const [name, written] of Object.entries(file[section])) {
      const path = [section, name]
      const before = faults.length
      const refuse = (within: PropertyKey[], message: string) =>
        faults.push({ path: [...path, ...(within as Path)], severity: 'error', code: 'invalid-document', message })
      if (section === 'mcpServers' && Object.hasOwn(file.connections, name))
        refuse([], `A connection is named ${name} too`)
      if (!written) continue
      const { data: settings, error } = schemaOf(section, written).safeParse(written)
      for (const issue of error?.issues ?? []) refuse(issue.path, issue.message)
      const texts = settings ? [...textsIn(settings), ...textsFilledFirst(settings)] : []
      for (const one of texts) {
        for (const message of [...faultsInText(one), ...(holdsTypedCredential(one) ? [ifTyped] : [])])
          refuse([...one.path], message)
      }
      if (settings && faults.length === before)
        connections.push({ name, path, settings, references: texts.flatMap(({ text }) => referencesInText(text)) })
    }
  }
  return { connections, faults }
}
