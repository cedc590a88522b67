import { type ModelBill, usageOf } from '@skein/engine'
import { countCallOutsideRuns } from '@skein/store/usage'
import type { OrgHandle } from '../../platform/org-handles.ts'

/** Adds each call to the organization's usage. A call within a run is counted from its journal instead. */
export const countOutsideRuns =
  ({ db }: OrgHandle, model: string) =>
  (bill: ModelBill) =>
    countCallOutsideRuns(db, { model, usage: usageOf(bill) })
