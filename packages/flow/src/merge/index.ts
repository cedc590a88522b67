export * from './identity.ts'
export * from './merge.ts'
export type { Versions } from './merge-values.ts'
export type { NamedPart } from './parts.ts'
