import { runGroup } from '../run/schedule.ts'
import type { Executor } from '../run/step-context.ts'

export const group: Executor<'group'> = {
  holdsRun: true,
  run: (_step, context) => runGroup(context),
}
