import { own, valueAt } from '@skein/flow'
import type { TriggerKind } from '@skein/server/file-parts'
import { type Finding, warningOn } from '../project/findings.ts'
import { kindByEnding, NAME_FORMS } from './file-names.ts'

const TRIGGER_KINDS: Record<TriggerKind, true> = {
  schedule: true,
  webhook: true,
  page: true,
  slack: true,
  failure: true,
}

/** For a file that seems meant to go with an agent, and would be passed over for its name. */
export function misnamedPart(file: string, value: unknown): Finding | undefined {
  const kind = kindByEnding(file) ?? (own(TRIGGER_KINDS, String(valueAt(value, ['kind']))) && 'trigger')
  return kind && warningOn(file, 'unused-file', `It is not sent under this name. Call it ${NAME_FORMS[kind]}`)
}
