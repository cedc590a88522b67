import { callAction } from '../calls/action.ts'
import type { Executor } from '../run/step-context.ts'

export const action: Executor<'action'> = {
  run: (step, context) => callAction(context, step, []),
}
