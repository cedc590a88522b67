import {
  type About,
  type ConnectionKind,
  type ConnectionSettings,
  definitionOfConnection,
  shownSettings,
} from '@skein/connectors/connections'
import type { Connection } from './registry.ts'

/** In `settings`, what was typed in place of a secret is `[hidden]`. `operations` is their number. */
export type ConnectionView = {
  name: string
  kind: ConnectionKind
  settings: ConnectionSettings
  operations: number
  warnings: string[]
}

export const warningsOf = (kind: ConnectionKind, about: About) => definitionOfConnection(kind).warnings?.(about) ?? []

export function viewOfConnection({ name, kind, settings, operations }: Connection): ConnectionView {
  return {
    name,
    kind,
    settings: shownSettings(settings()),
    operations: operations.size,
    warnings: warningsOf(kind, operations.about),
  }
}
