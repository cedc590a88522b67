// What can be said of a project folder's triggers, datasets and gates with no installation.
import type { JsonObject } from '@skein/flow'
import { own } from '@skein/flow'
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
  const schema = own<{ schema: z.ZodObject }>(TRIGGER_KINDS, String(settings.kind))?.schema
  return { ...defaultsIn(schema), enabled: true }
}
