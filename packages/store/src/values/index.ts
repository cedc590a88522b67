export * from './delete.ts'
export * from './read.ts'
export * from './write.ts'
