import { type ConformOptions, conformWithFiles, type Fields, type JsonObject } from '@skein/flow'
import type { Unit } from '../work/unit.ts'

/** Checks what a model or an event hands to a run. Keys that are not declared are dropped. */
export const conformReceived = (
  unit: Unit,
  given: JsonObject,
  fields: Fields,
  options?: Pick<ConformOptions, 'asGiven' | 'keepsDeepKeys'>,
) =>
  conformWithFiles(given, fields, {
    ...options,
    unknownKeys: 'drop',
    findFile: (id) => unit.work(() => unit.runtime.ports.files.find(id)),
  })
