export {
  CASES_A_PAGE,
  type CaseList,
  type CasePages,
  type Labeller,
  type PlacedCase,
  type StoredCase,
} from './case-lists.ts'
export { CasesHash } from './cases-hash.ts'
export * from './datasets.ts'
export * from './evaluations.ts'
export * from './gates.ts'
export * from './model-comparisons.ts'
export * from './progress.ts'
export * from './proposals.ts'
export * from './unlisted.ts'
