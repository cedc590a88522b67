import type { RouterOutputs } from '../../api/trpc.ts'

export type Connection = RouterOutputs['connections']['list'][number]
export type McpServer = RouterOutputs['mcp']['list'][number]

export type Settings = Connection['settings']
export type SettingsOf<K extends Connection['kind']> = Extract<Settings, { kind: K }>

type ConnectionsByKind = { [K in Connection['kind']]: Connection & { kind: K; settings: SettingsOf<K> } }
type ListedByKind = ConnectionsByKind & { mcp: McpServer & { kind: 'mcp' } }

export type Kind = keyof ListedByKind
/** A connection or an MCP server, as the page lists it. */
export type Listed<K extends Kind = Kind> = ListedByKind[K]

/** It has procedures of its own, and no `settings`. */
export const isMcpServer = (listed: Listed): listed is Listed<'mcp'> => !('settings' in listed)

export const listTogether = (connections: Connection[], servers: McpServer[]) =>
  [...(connections as Listed[]), ...servers.map((server): Listed => ({ ...server, kind: 'mcp' }))].sort((a, b) =>
    a.name.localeCompare(b.name),
  )

/** An address that begins with a reference has no host to show, and stands whole. */
export const hostOf = (address: string) => /^\w+:\/\/(?:[^/?#]*@)?([^/?#]+)/.exec(address)?.[1] ?? address
