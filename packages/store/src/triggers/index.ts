export * from './triggers.ts'
