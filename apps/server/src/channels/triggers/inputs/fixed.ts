import { inOriginalNames, inPresentNames, type JsonObject } from '@skein/flow'
import { addPaths } from '../../../agents/dependents/names.ts'
import { conformInput } from '../../../runs/input.ts'
import type { InputRules } from './rules.ts'

/** For a kind whose setting `input` is the input of every run. */
export function fixedInputs<Settings extends { input: Record<string, unknown> }>(): InputRules<Settings> {
  const inputOf = ({ input }: Settings) => input as JsonObject
  return {
    toOriginalNames: (settings, document) => ({
      ...settings,
      input: inOriginalNames(document, 'inputs', inputOf(settings)),
    }),
    toPresentNames: (stored, document) => ({ ...stored, input: inPresentNames(document, 'inputs', inputOf(stored)) }),
    namesUsed: (stored) => addPaths(new Set(), inputOf(stored)),
    async check(org, { input }, inputs) {
      await conformInput(org, input, inputs)
    },
    build: inputOf,
  }
}
