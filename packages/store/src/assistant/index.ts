export * from './proposals.ts'
export * from './settings.ts'
