import * as z from 'zod'
import type { ConnectionDefinition } from './definition.ts'
import { type McpSettings, mcp } from './mcp/definition.ts'
import { mysql } from './mysql/definition.ts'
import { openapi } from './openapi/definition.ts'
import { postgres } from './postgres/definition.ts'
import { slack } from './slack/definition.ts'
import { smtp } from './smtp/definition.ts'

/** Those that are saved as connections. An MCP server stands behind the same seam, and is saved apart. */
export const CONNECTION_KINDS = { openapi, smtp, slack, postgres, mysql }

export type ConnectionKind = keyof typeof CONNECTION_KINDS
export type SettingsOf<K extends ConnectionKind> = z.infer<(typeof CONNECTION_KINDS)[K]['schema']>
export type ConnectionSettings = { [K in ConnectionKind]: SettingsOf<K> }[ConnectionKind]

export type AnySettings = ConnectionSettings | McpSettings
export type AnyKind = AnySettings['kind']

type Schema = (typeof CONNECTION_KINDS)[ConnectionKind]['schema']
export const connectionSettingsSchema = z.discriminatedUnion(
  'kind',
  Object.values(CONNECTION_KINDS).map(({ schema }) => schema) as [Schema, ...Schema[]],
)

const DEFINITIONS = { ...CONNECTION_KINDS, mcp }

export const definitionOfConnection = (kind: AnyKind) =>
  DEFINITIONS[kind] as ConnectionDefinition<AnySettings & Record<string, unknown>>
