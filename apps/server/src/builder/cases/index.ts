// What the assistant needs of cases. All that a proposal has here goes with the proposal's row.
export { acceptDraftedCases, draftedCasesOf } from './drafted.ts'
export { refuseIfRunHeldBack } from './held-back.ts'
export { holdBack } from './hold-back.ts'
export { failingCasesInBrief } from './in-brief.ts'
export { measureProposal } from './measure.ts'
export { measurementOf } from './measurement.ts'
export { cancelEvaluationsOf } from './start-evaluation.ts'
export type { DraftedCases, MeasuredCases, Measurement } from './types.ts'
