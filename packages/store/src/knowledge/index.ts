export * from './collections.ts'
export * from './documents.ts'
export * from './passages.ts'
export * from './vector-spaces.ts'
