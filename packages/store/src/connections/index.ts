export * from './connections.ts'
export * from './operation-sets.ts'
