import { commonSettings } from '../../document/step-settings.ts'
import { describeSettings, type Setting } from '../settings.ts'
import { STEP_SETTINGS } from '../shared-settings.ts'
import type { Explanation } from '../words.ts'

export type Subject = Explanation & {
  settings?: Setting[]
  /** Such as each operator, with what it means. */
  terms?: [term: string, says: string][]
}

export const stepSettings = describeSettings([commonSettings], STEP_SETTINGS, 'step')
export const stepSettingsNamed = (...names: (keyof typeof commonSettings)[]) =>
  stepSettings.filter(({ name }) => names.some((one) => one === name))
