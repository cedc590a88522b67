import type { AgentDocument } from '@skein/flow'
import { TriggerRepository, type TriggerRow } from '@skein/store/triggers'
import type { Org } from '../../agents/context.ts'
import { ApiError } from '../../platform/errors.ts'
import { kindOf, settingsOf } from './kinds/index.ts'

const CAUSES_SHOWN = 3

/** A sentence for each trigger that `stays`, and that `next` would stop. */
export async function triggerMisfits(
  org: Org,
  deployed: AgentDocument,
  next: AgentDocument,
  stays = (_row: TriggerRow) => true,
): Promise<string[]> {
  const misfits: string[] = []
  for (const row of (await new TriggerRepository(org.db).list(deployed.slug)).filter(stays)) {
    const stored = settingsOf(row)
    const { label, inputs } = kindOf(stored)
    const settings = inputs.toPresentNames(stored, next)
    const subject = `The ${label} ${row.name}`
    try {
      await inputs.check(org, settings, next.inputs ?? {})
      const warning = inputs.deployWarning?.(settings, deployed, next)
      if (warning) misfits.push(`${subject} ${warning}`)
    } catch (error) {
      if (!(error instanceof ApiError)) throw error
      const causes = (error.details.problems ?? [error]).slice(0, CAUSES_SHOWN)
      const cause = causes.map(({ message }) => message.replace(/(?<![.?])$/, '.')).join(' ')
      misfits.push(`${subject} does not fit these inputs, and must be changed after the deploy. ${cause}`)
    }
  }
  return misfits
}
