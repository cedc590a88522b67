// Sets up the connections of a skein.yaml on a local server, just as an admin would.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { type AnySettings, fillText, lacksSecret, mapTexts } from '@skein/connectors/connections'
import { CallError } from '@skein/engine'
import { type Bindings, type KnownConnections, type Need, namesUnder, ValueError, withValueAt } from '@skein/flow'
import { ApiError } from '../platform/errors.ts'
import { knownConnections } from '../resources/connections/known.ts'
import { saveConnection } from '../resources/connections/save.ts'
import type { Scope } from '../resources/context.ts'
import { saveMcpServer } from '../resources/mcp/save.ts'
import { listMcpTools } from '../resources/mcp/tools.ts'
import { type FileConnection, type FileFault, isOfMcpServer, textsFilledFirst } from './file-connections.ts'

export type LocalValues = Required<Pick<Bindings, 'secrets' | 'var'>>

export class LocalConnections {
  readonly faults: FileFault[] = []
  private readonly usable = new Map<FileConnection, AnySettings>()

  constructor(
    connections: FileConnection[],
    private readonly values: LocalValues,
  ) {
    for (const connection of connections) {
      try {
        this.usable.set(connection, this.filledFirst(connection.settings))
      } catch (error) {
        this.fail(connection, error)
      }
    }
  }

  /** Call it before the server starts, which is when it reads its operator's commands. */
  writeCommands(dataDir: string, org: string): void {
    const commands = [...this.usable].flatMap(([{ name }, { kind: _kind, ...server }]) =>
      'command' in server ? [[name, { ...server, orgs: [org] }]] : [],
    )
    writeFileSync(join(dataDir, 'mcp.json'), JSON.stringify({ mcpServers: Object.fromEntries(commands) }))
  }

  /** Gives the types of the `wanted` operations. A connection that fails is left out, and is among the `faults`. */
  async save(scope: Scope, wanted: Need[]): Promise<KnownConnections> {
    const saved = new Set<string>()
    for (const [connection, settings] of this.usable) {
      const { name } = connection
      try {
        if (!isOfMcpServer(settings)) await saveConnection(scope, name, settings)
        else {
          if ('url' in settings) await saveMcpServer(scope, name, settings)
          await listMcpTools(scope, name)
        }
        saved.add(name)
      } catch (error) {
        this.fail(connection, error)
      }
    }
    const known = Object.entries(await knownConnections(scope, wanted))
    return Object.fromEntries(known.filter(([name]) => saved.has(name)))
  }

  /** An MCP server may list its tools without a credential, so a header or a variable that lacks one is left out. */
  private filledFirst(settings: AnySettings): AnySettings {
    if (!isOfMcpServer(settings)) return settings
    const { secrets } = this.values
    const bindings = { input: {}, steps: new Map(), ...this.values }
    return textsFilledFirst(settings).reduce(
      (filled, one) =>
        withValueAt(
          filled,
          one.path,
          one.path[0] === 'env' && lacksSecret(one.text, secrets) ? undefined : fillText(one, bindings),
        ),
      mapTexts(settings, ({ text }) => (lacksSecret(text, secrets) ? undefined : text)),
    )
  }

  /** That an MCP server turns away someone with no credentials says nothing against the project. */
  private fail({ path, settings, references }: FileConnection, error: unknown): void {
    if (!(error instanceof ApiError || error instanceof CallError || error instanceof ValueError)) throw error
    const lacking = namesUnder('secret', references).filter((name) => !this.values.secrets.has(name))
    const severity = isOfMcpServer(settings) && lacking.length > 0 ? 'warning' : 'error'
    const hint = lacking.length > 0 ? ` (the secret ${lacking.join(', ')} has no value here)` : ''
    this.faults.push({ path, severity, code: error.code, message: `${error.message}${hint}` })
  }
}
