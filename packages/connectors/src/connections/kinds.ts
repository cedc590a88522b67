import * as z from 'zod'
import type { ConnectionDefinition } from './definition.ts'
import { mysql } from './mysql/definition.ts'
import { openapi } from './openapi/definition.ts'
import { postgres } from './postgres/definition.ts'
import { slack } from './slack/definition.ts'
import { smtp } from './smtp/definition.ts'

export const CONNECTION_KINDS = { openapi, smtp, slack, postgres, mysql }

export type ConnectionKind = keyof typeof CONNECTION_KINDS
export type SettingsOf<K extends ConnectionKind> = z.infer<(typeof CONNECTION_KINDS)[K]['schema']>
export type ConnectionSettings = { [K in ConnectionKind]: SettingsOf<K> }[ConnectionKind]

type Schema = (typeof CONNECTION_KINDS)[ConnectionKind]['schema']
export const connectionSettingsSchema = z.discriminatedUnion(
  'kind',
  Object.values(CONNECTION_KINDS).map(({ schema }) => schema) as [Schema, ...Schema[]],
)

export const definitionOfConnection = (kind: ConnectionKind) =>
  CONNECTION_KINDS[kind] as ConnectionDefinition<ConnectionSettings & Record<string, unknown>>
