// The defaults of what a project folder holds, which its files leave out.
import { CONNECTION_KINDS } from '@skein/connectors/connections'
import { type JsonObject, own } from '@skein/flow'
import type * as z from 'zod'
import type { Item } from '../agents/transfer/bundle.ts'
import { type KindName, TRIGGER_KINDS } from '../channels/triggers/kinds/index.ts'
import { gateSchema } from '../evaluations/gate/settings.ts'

export type TriggerKind = KindName

function defaultsIn(schema: z.ZodObject | undefined): JsonObject {
  const entries = Object.entries<z.ZodType>(schema?.shape ?? {}).map(([key, one]) => [
    key,
    one.safeParse(undefined).data,
  ])
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined))
}

/** What each setting is when it is left out. */
export function defaultsOf(kind: Item['kind'], settings: JsonObject): JsonObject {
  if (kind === 'dataset') return { scorers: [], modelLabelled: false }
  if (kind === 'gate') return defaultsIn(gateSchema)
  const kinds: Record<string, { schema: z.ZodObject }> = kind === 'trigger' ? TRIGGER_KINDS : CONNECTION_KINDS
  return { ...defaultsIn(own(kinds, String(settings.kind))?.schema), ...(kind === 'trigger' && { enabled: true }) }
}
