import {
  type AgentDocument,
  didYouMean,
  type Fields,
  isRequired,
  namesByOriginal,
  originalName,
  own,
} from '@skein/flow'
import { TriggerRepository } from '@skein/store/triggers'
import type { Org } from '../base/app.ts'
import { ApiError, invalidInput } from '../base/errors.ts'
import { conformInput } from '../runs/input.ts'
import { presentSettings } from './names.ts'
import { type HookSettings, settingsOf, type TriggerSettings } from './schemas.ts'

const CAUSES_SHOWN = 3

/** Refuses a schedule's values, or a webhook's mapping, that these inputs do not take. */
export async function requireFit(org: Org, settings: TriggerSettings, inputs: Fields): Promise<void> {
  if (settings.kind === 'schedule') return void (await conformInput(org, settings.input, inputs))
  const faults = Object.keys(settings.mapping)
    .filter((name) => !own(inputs, name))
    .map((name) => ({
      field: `mapping.${name}`,
      message: `The agent has no input ${name}.${didYouMean(name, Object.keys(inputs))}`,
    }))
  if (faults.length > 0) throw invalidInput(faults)
}

/** No sender can be asked what it sends. So a new input is told of if it is required, or may stand for a removed one. */
function unfedInputs({ mapping }: HookSettings, deployed: AgentDocument, next: AgentDocument): string[] {
  const [before, after] = [namesByOriginal(deployed, 'inputs'), namesByOriginal(next, 'inputs')]
  const anyRemoved = [...before.keys()].some((original) => !after.has(original))
  return Object.entries(next.inputs ?? {})
    .filter(([name]) => !before.has(originalName(next, 'inputs', name)) && own(mapping, name) === undefined)
    .filter(([, field]) => anyRemoved || isRequired(field))
    .map(([name]) => `body.${name}`)
}

/** A sentence for each trigger that `next` would stop. */
export async function triggerMisfits(org: Org, deployed: AgentDocument, next: AgentDocument): Promise<string[]> {
  const misfits: string[] = []
  for (const row of await new TriggerRepository(org.db).list(deployed.slug)) {
    const settings = presentSettings(settingsOf(row), next)
    const subject = `The ${settings.kind} ${row.name}`
    try {
      await requireFit(org, settings, next.inputs ?? {})
      const unfed = settings.kind === 'webhook' ? unfedInputs(settings, deployed, next) : []
      if (unfed.length > 0)
        misfits.push(`${subject} would now read ${unfed.join(', ')}, which its sender may not send.`)
    } catch (error) {
      if (!(error instanceof ApiError)) throw error
      const causes = (error.details.problems ?? [error]).slice(0, CAUSES_SHOWN)
      const cause = causes.map(({ message }) => message.replace(/(?<![.?])$/, '.')).join(' ')
      misfits.push(`${subject} does not fit these inputs, and must be changed after the deploy. ${cause}`)
    }
  }
  return misfits
}
