import { type ConnectionKind, type ConnectionSettings, shownSettings } from '@skein/connectors/connections'
import type { Connection } from './registry.ts'

/** In `settings`, what was typed in place of a secret is `[hidden]`. `operations` is their number. */
export type ConnectionView = { name: string; kind: ConnectionKind; settings: ConnectionSettings; operations: number }

export function viewOfConnection({ name, kind, settings, operations }: Connection): ConnectionView {
  return { name, kind, settings: shownSettings(settings()), operations: operations.size }
}
